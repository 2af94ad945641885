// An agent runs this twice for each tool call, so whatever this file imports is paid for each time.
import { existsSync, writeSync } from "node:fs";
import { join } from "node:path";
import { errnoOf, type HookMessage, type HookReply, messageOf, printableLine } from "@boxmaker/bxcore";
import { AgentClient, doorUrl, locateHome } from "@boxmaker/servicekit";
import { readArguments } from "../calls/arguments.ts";
import { AGENTS } from "./agents/index.ts";
import { readEvent } from "./event.ts";
import { messageFor } from "./message.ts";
import { ANSWER_LIMIT_S, type HookInvocation } from "./options.ts";

/** The one status at which every agent blocks. At any other, some run the call. */
const BLOCK = 2;

/** An event holds a whole result, and Claude Code hands on one whose hook has failed. */
const MAX_EVENT_BYTES = 256 * 1024 * 1024;

/** Claude Code cuts a hook's output at 10,000 characters, and one write to a pipe may take only a part of more. */
const MAX_REASON_CHARS = 4000;

const STDOUT = 1;
const STDERR = 2;

/** Never answers "allow", which would skip the agent's own prompt, or "ask", at which some agents run the call. */
export async function runHook({ agent: name, waitS }: HookInvocation): Promise<void> {
  const agent = AGENTS[name];
  let endsTurn = false;
  function block(why: string): never {
    const said = `Boxmaker: ${printableLine(why.slice(0, MAX_REASON_CHARS))}`;
    if (endsTurn) writeSync(STDOUT, JSON.stringify({ continue: false, stopReason: said }));
    else writeSync(STDERR, `${said}\n`);
    process.exit(endsTurn ? 0 : BLOCK);
  }
  process.exitCode = BLOCK;
  const limitS = waitS + ANSWER_LIMIT_S;
  const timer = setTimeout(
    () => block(`no answer in ${limitS} s; see docs/runbook.md#service-unavailable`),
    limitS * 1000,
  );
  try {
    const event = readEvent(JSON.parse(await readArguments("-", MAX_EVENT_BYTES)));
    const kind = agent.events[event.name];
    endsTurn = kind === "after" && !agent.withholdsResults;
    const message = { ...(await messageFor(name, agent, event)), wait_ms: waitS * 1000 };
    const reply = await ask(message, kind === "start" || kind === "prompt");
    if (reply?.outcome !== "allowed") block(reply?.why ?? "the broker's answer made no sense; run bx doctor");
  } catch (error) {
    const down = errnoOf(error) === "service_unavailable";
    block(`${down ? "the broker is down, and the person can start it with bx up: " : ""}${messageOf(error)}`);
  }
  clearTimeout(timer);
  writeSync(STDOUT, "{}\n");
  process.exitCode = 0;
}

/** A person's prompt starts the broker. A tool call does not bring back one that has died or been stopped. */
async function ask(message: HookMessage, starts: boolean): Promise<HookReply | null> {
  const door = doorUrl();
  if (door) return new AgentClient(door).hook(message);
  const home = locateHome();
  const broker = new AgentClient(home.agentSocket);
  try {
    return await broker.hook(message);
  } catch (error) {
    const hasRun = existsSync(join(home.run, "brokerd.log"));
    if (errnoOf(error) !== "service_unavailable" || (hasRun && !starts)) throw error;
  }
  await (await import("../services/broker.ts")).ensureBroker(home);
  return broker.hook(message);
}
