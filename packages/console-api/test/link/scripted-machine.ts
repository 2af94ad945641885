// A machine that says just what a test tells it to, over the team's NATS with its own credentials.
import { randomUUID } from "node:crypto";
import { subjectsOf } from "@boxmaker/bxcore";
import { connect, credsAuthenticator } from "@nats-io/transport-node";
import { onTestFinished } from "vitest";
import { at, batch, record, syncing } from "./fixture.ts";

export async function scriptedMachine(team, name, owner = team.admin) {
  const { enrolment, credentials } = await owner.post("/api/machines", { name, home: randomUUID() });
  const id = enrolment.machine;
  const subjects = subjectsOf(id);
  const authenticator = credsAuthenticator(Buffer.from(credentials));
  const connection = await connect({ servers: team.nats.url, authenticator, inboxPrefix: subjects.inbox });
  onTestFinished(() => connection.close());
  async function say(verb, message) {
    const reply = await connection.request(subjects.say(verb), JSON.stringify(message), { timeout: 20_000 });
    if (reply.json().error || (verb === "batch" && !reply.json().stored)) throw new Error(reply.string());
  }
  let seq = 0;
  const machine = {
    id,
    sync: (more = {}) => say("sync", syncing({ head: at(seq), ...more })),
    /** Each record is given by what differs from an allowed connection made now. */
    send(differences, more = {}) {
      const time = new Date().toISOString();
      const records = differences.map((one) => record({ machine: id, time, ...one }));
      const from = seq;
      seq += records.length + 1;
      return say("batch", batch(from, seq, { records, ...more }));
    },
    /** Requests that open or close: also what no broker would say. */
    tell: (...changes) => machine.send([], { changes }),
  };
  return machine;
}
