import { randomUUID } from "node:crypto";
import { subjectsOf } from "@boxmaker/bxcore";
import { connect, credsAuthenticator } from "@nats-io/transport-node";
import { onTestFinished } from "vitest";
import type { Client } from "./client.ts";
import { batch } from "./link/fixture.ts";

/** An enrolled machine that tells the console, over NATS, whatever a test wants: also what no broker would. */
export async function enrolSpeaker(owner: Client, name = "laptop") {
  const { enrolment, credentials } = await owner.post("/api/machines", { name, home: randomUUID() });
  const { machine, servers } = enrolment;
  const { say, inbox } = subjectsOf(machine);
  const authenticator = credsAuthenticator(Buffer.from(credentials));
  const connection = await connect({ servers, authenticator, inboxPrefix: inbox });
  onTestFinished(() => connection.close());
  let seq = 0;
  async function tell(...changes): Promise<void> {
    const message = JSON.stringify(batch(seq, ++seq, { changes }));
    const reply = await connection.request(say("batch"), message, { timeout: 20_000 });
    if (!reply.json().stored) throw new Error(`the batch was not stored: ${reply.string()}`);
  }
  return { machine, tell };
}
