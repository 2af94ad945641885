import { strict as assert } from "node:assert";
import { execFile } from "node:child_process";
import { setTimeout as delay } from "node:timers/promises";
import type { CallReply, RequestView } from "@boxmaker/bxcore";
import { BX } from "../rig/shipped.ts";
import type { World } from "./world.ts";

const COMMAND_LIMIT_MS = 60_000;
const LOOK_EVERY_MS = 100;

interface Ended {
  readonly ok: boolean;
  readonly stdout: string;
  readonly text: string;
}

/** An agent and its person, both at the built `bx`. Whatever waits or fails unexpectedly is a dead end, and throws. */
export class Desk implements AsyncDisposable {
  session = "monday";
  approvals = 0;
  calls = 0;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
  }

  async bx(...args: string[]): Promise<string> {
    const { ok, stdout, text } = await this.#try(args);
    assert(ok, `dead end at bx ${args.join(" ")}\n${text}`);
    return stdout;
  }

  /** The reply, whatever it is. */
  async attempt(tool: string, args: object): Promise<CallReply> {
    this.calls++;
    const { stdout, text } = await this.#try([
      "call",
      tool,
      JSON.stringify(args),
      "--session",
      this.session,
      "--json",
    ]);
    assert(stdout.startsWith('{"outcome"'), `dead end at ${tool} ${JSON.stringify(args)}\n${text}`);
    return JSON.parse(stdout);
  }

  async call(tool: string, args: object): Promise<string> {
    const reply = await this.attempt(tool, args);
    assert(
      reply.outcome === "allowed" && !reply.reason,
      `dead end at ${JSON.stringify([tool, args, reply], null, 2)}`,
    );
    return reply.result?.content ?? "";
  }

  shell(command: string): Promise<string> {
    return this.call("shell", { command });
  }

  /** Runs a command that needs a new host: it is denied, the agent asks, the person approves, and it runs again. */
  async shellAsking(command: string, host: string, term: string): Promise<string> {
    const { result } = await this.attempt("shell", { command });
    assert.match(result?.content ?? "", /request_access/, `${command} did not say how to ask`);
    const ask = `bx call request_access '${JSON.stringify({ host, reason: "for the work in hand" })}' --wait`;
    await this.approving(this.shell(ask), "--for", term);
    return this.shell(command);
  }

  /** Approves all that `work` waits for. */
  async approving(work: Promise<unknown>, ...options: string[]): Promise<void> {
    const over = work.then(() => true);
    while (!(await Promise.race([over, delay(LOOK_EVERY_MS, false)]))) {
      // A draft stands until the agent's own request replaces it.
      const waiting = (await this.requests()).filter(({ opens, arguments: args }) => !opens || args.reason);
      for (const { id } of waiting) {
        await this.bx("approve", id, ...options);
        this.approvals++;
      }
    }
  }

  async requests(): Promise<RequestView[]> {
    return JSON.parse(await this.bx("requests", "--json"));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#try(["down"]);
  }

  #try(args: string[]): Promise<Ended> {
    const { env, workspace: cwd } = this.#world;
    const options = { cwd, env, timeout: COMMAND_LIMIT_MS };
    return new Promise((done) => {
      execFile(process.execPath, [BX, ...args], options, (error, stdout, stderr) =>
        done({ ok: !error, stdout, text: stdout + stderr }),
      ).stdin?.end();
    });
  }
}
