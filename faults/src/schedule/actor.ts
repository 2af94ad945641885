import { EventEmitter } from "node:events";
import type { CallMessage, CallReply } from "@boxmaker/bxcore";
import type { Machine } from "../rig/machine.ts";
import { until } from "../rig/patience.ts";
import type { Servers } from "../rig/servers.ts";
import { Dice } from "./dice.ts";
import type { Call, Expectation, History } from "./history.ts";

const RUN_BY_CALLER = new Set(["pay", "mail", "refund", "ungranted"]);

/** One schedule on one machine. It emits `call` as each new call sets out, which is what faults are timed by. */
export class Stage extends EventEmitter<{ call: [] }> {
  readonly seed: number;
  readonly servers: Servers;
  readonly machine: Machine;
  readonly history: History;

  constructor(seed: number, servers: Servers, machine: Machine, history: History) {
    super();
    this.seed = seed;
    this.servers = servers;
    this.machine = machine;
    this.history = history;
  }
}

/** An agent that sends each call, under one id, until it has an answer, and sometimes again. */
export class Actor {
  readonly stage: Stage;
  readonly name: string;
  readonly dice: Dice;
  #calls = 0;

  constructor(stage: Stage, role: string) {
    this.stage = stage;
    this.name = `s${stage.seed}${role}`;
    this.dice = new Dice(this.name);
  }

  /** A call that has an effect names it after its id, which is how the checker pairs them. */
  async call(
    tool: string,
    args: (id: string) => CallMessage["arguments"],
    { session = "", ...expectation }: Expectation & { session?: string } = {},
  ): Promise<CallReply> {
    const id = `${this.name}-${this.#calls++}`;
    const cwd = this.stage.machine.workspace;
    const message = { id, session: this.name + session, tool, arguments: args(id), cwd };
    const call: Call = { ...expectation, message, heard: [] };
    const [racing, repeated] = [this.dice.oneIn(4), this.dice.oneIn(4)];
    this.stage.history.calls.push(call);
    this.stage.emit("call");
    const [reply] = await Promise.all([send(this.stage, call), racing && send(this.stage, call)]);
    if (repeated) await send(this.stage, call);
    return reply;
  }
}

export function send({ machine: { agent, witness }, history }: Stage, call: Call): Promise<CallReply> {
  const { message } = call;
  return until(`an answer to ${message.id}`, async () => {
    const sentAt = history.tick();
    const reply = await (RUN_BY_CALLER.has(message.tool) ? agent.decide(message) : agent.call(message));
    call.heard.push({ reply, sentAt, heardAt: history.tick(), syncedBytes: witness.syncedBytes });
    return !reply.unrecorded && reply;
  });
}
