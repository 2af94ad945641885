import { randomBytes } from "node:crypto";
import {
  type CallMessage,
  CLEAN,
  type Class,
  canonicalJson,
  type JsonObject,
  type Label,
  type Origin,
  type Runner,
  type Spellings,
} from "@boxmaker/bxcore";
import { sha256 } from "../ledger/chain.ts";

/** A call as it stands before a decision. */
export interface Intent {
  readonly session: string;
  readonly call: string;
  readonly tool: string;
  readonly runner: Runner;
  readonly arguments: JsonObject;
  readonly spelled?: Spellings | undefined;
  readonly cwd?: string | undefined;
  /** Of the call as it was first sent. It stays the same across redirects. */
  readonly digest: string;
  readonly hop?: number | undefined;
  readonly origin?: Origin | undefined;
  /** What the result rises by whatever is decided now, from the hops and the wait before. */
  readonly carried: Label;
  /** The highest class that the caller may be handed. */
  readonly ceiling?: Class | undefined;
}

export type Asked = Pick<Intent, "tool" | "runner" | "arguments" | "cwd" | "spelled">;

const BOOT = randomBytes(3).toString("hex");
let made = 0;

/** Ids that sort by time keep the index of calls cheap to extend. */
function newCallId(): string {
  made += 1;
  return `c${Date.now().toString(36)}-${BOOT}${made.toString(36)}`;
}

export function intentOf(message: CallMessage, runner: Runner, spelled?: Spellings): Intent {
  const { session, tool, arguments: args } = message;
  // The folder is part of a call only where it gives a path its meaning.
  const path = tool === "shell" ? (args.cwd ?? ".") : args.path;
  const cwd = typeof path === "string" && !path.startsWith("/") ? message.cwd : undefined;
  const digest = sha256(canonicalJson([session, tool, runner, args, cwd ?? null, spelled ?? null]));
  return {
    session,
    call: message.id ?? newCallId(),
    tool,
    runner,
    arguments: args,
    spelled,
    cwd,
    digest,
    carried: CLEAN,
    ceiling: message.max_taint,
  };
}
