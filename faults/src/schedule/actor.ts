import { join } from "node:path";
import type { CallMessage, CallReply } from "@boxmaker/bxcore";
import { until } from "../rig/patience.ts";
import { Dice } from "./dice.ts";
import type { Call, Expectation } from "./history.ts";
import type { Stage } from "./stage.ts";

const RUN_BY_CALLER = new Set(["pay", "mail", "refund", "ungranted", "withdrawn"]);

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

  /** A call that has an effect names that deed after its id, which is how the checker pairs them. */
  async call(
    tool: string,
    args: (id: string) => CallMessage["arguments"],
    { session = "", folder = "", ...expectation }: Expectation & { session?: string; folder?: string } = {},
  ): Promise<CallReply> {
    const id = `${this.name}-${this.#calls++}`;
    const cwd = join(this.stage.machine.workspace, folder);
    const message = { id, session: this.name + session, tool, arguments: args(id), cwd };
    const call: Call = { ...expectation, message, heard: [] };
    const [racing, repeated] = [this.dice.oneIn(4), this.dice.oneIn(4)];
    this.stage.past.history.calls.push(call);
    this.stage.machine.cues.emit("call");
    const [reply] = await Promise.all([send(this.stage, call), racing && send(this.stage, call)]);
    if (repeated) await send(this.stage, call);
    return reply;
  }
}

export function send({ machine: { agent }, past: { history } }: Stage, call: Call): Promise<CallReply> {
  const { message } = call;
  return until(`an answer to ${message.id}`, async () => {
    const sentAt = history.tick();
    const reply = await (RUN_BY_CALLER.has(message.tool) ? agent.decide(message) : agent.call(message));
    call.heard.push({ reply, sentAt, heardAt: history.tick() });
    return !reply.unrecorded && reply;
  });
}
