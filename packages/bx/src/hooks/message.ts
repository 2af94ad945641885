import { realpathSync, statSync } from "node:fs";
import {
  CONNECT,
  canonicalTool,
  DELEGATE,
  type HookCall,
  type HookMessage,
  isBuiltin,
  type Json,
} from "@boxmaker/bxcore";
import { doorUrl, locateHome } from "@boxmaker/servicekit";
import type { Agent } from "./agents/agent.ts";
import { type HookEvent, isObject, malformed, object, text } from "./event.ts";

/** The name under which an agent knows `bx mcp`. */
const BRIDGE_SERVER = "boxmaker";
/** Even with every character escaped, these fit in one message. */
const MAX_REPORTED_CHARS = 4_000_000;
const MAX_EXCERPT_CHARS = 1_000_000;
const KEY_START = /----[- ]BEGIN [A-Z0-9 ]{0,40}PRIVATE KEY.{0,400}/gs;

/** What to tell the broker of an event. Throws if the event is not as the agent's contract says. */
export async function messageFor(name: string, agent: Agent, event: HookEvent): Promise<HookMessage> {
  const { fields, cwd } = event;
  const kind = Object.hasOwn(agent.events, event.name) ? agent.events[event.name] : undefined;
  if (!kind) throw malformed("hook_event_name", `one of ${Object.keys(agent.events).join(", ")}`);
  const common = { session: `${name}-${event.conversation}`, cwd };
  if (kind === "start") {
    const resumed = fields.source !== "startup" && fields.source !== "clear";
    return { ...common, moment: "start", resumed, calls: [] };
  }
  // No agent lets the hook at a start block, so that one may have failed unnoticed.
  const resumed = hasContent(event.transcript);
  if (kind === "prompt")
    return { ...common, moment: "before", resumed, calls: agent.readsOf(text(fields, "prompt"), event) };
  const calls = callsOf(name, agent, event);
  const content = kind === "after" ? abridged(textOf(fields.tool_response ?? fields.error)) : undefined;
  const own = calls.filter(({ tool }) => !tool.startsWith(`${BRIDGE_SERVER}.`));
  const bridge = own.length < calls.length ? await bridgeSession(agent, cwd) : undefined;
  return { ...common, moment: kind, resumed, calls: own, bridge, content };
}

function callsOf(name: string, agent: Agent, event: HookEvent): HookCall[] {
  const tool = text(event.fields, "tool_name");
  const mcp = agent.mcpToolOf(tool, event);
  // A dot in a server's name would let it pass for a tool of another.
  if (mcp) return [{ tool: `${mcp.server.replaceAll(".", "_")}.${mcp.name}`, arguments: inputOf(event) }];
  return (
    agent.callsOf(tool, inputOf(event), event) ?? [{ tool: ownName(name, tool), arguments: inputOf(event) }]
  );
}

function inputOf({ fields }: HookEvent): HookCall["arguments"] {
  return typeof fields.tool_input === "string" ? { input: fields.tool_input } : object(fields, "tool_input");
}

/** An agent's `shell` is not ours, and must not get the grants that are meant for a sandbox. */
function ownName(agent: string, tool: string): string {
  const ours = canonicalTool(tool);
  return isBuiltin(ours) || ours === DELEGATE || ours === CONNECT || tool.startsWith(`${BRIDGE_SERVER}.`)
    ? `${agent}:${tool}`
    : tool;
}

async function bridgeSession({ folderVariable = "" }: Agent, cwd: string): Promise<string | undefined> {
  if (doorUrl()) return undefined;
  const { folderSession } = await import("../mcp/folder-session.ts");
  return folderSession(locateHome(), realpathSync(process.env[folderVariable] || cwd));
}

function hasContent(file: string | undefined): boolean {
  return file !== undefined && (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > 0;
}

/** The start of a long result, and whatever in the rest the broker might know for a key. */
function abridged(result: string): string {
  if (result.length <= MAX_REPORTED_CHARS) return result;
  const excerpts = result.match(KEY_START)?.join(" ") ?? "";
  return result.slice(0, MAX_REPORTED_CHARS) + excerpts.slice(0, MAX_EXCERPT_CHARS);
}

function textOf(value: Json | undefined): string {
  return isObject(value) || Array.isArray(value) ? JSON.stringify(value) : `${value ?? ""}`;
}
