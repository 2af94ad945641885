import { inspect } from "node:util";
import { BoxError, type Label, messageOf, STRICTEST } from "@boxmaker/bxcore";
import { Denied } from "./denied.ts";
import type { Attempt, CallOptions, Reply, ResultOptions } from "./types.ts";

/** Even with every character escaped, this fits in one message. */
const MAX_REPORTED_CHARS = 4_000_000;

/** What guarding needs of a session. */
export interface Guardian {
  readonly name: string;
  decide(tool: string, snapshot: string, options: CallOptions): Promise<Reply>;
  report(call: string, content: string, label: Label | undefined): Promise<unknown>;
}

export interface Guarded<Arguments, Result> extends ResultOptions<Awaited<Result>>, Attempt {
  readonly tool: string;
  /** The arguments as JSON text, which nothing can change between the decision and the run. */
  readonly snapshot: string;
  run(args: Arguments, call: string): Result;
}

/** Decides, runs once, and reports. Nothing that `run` returns or throws gets out before the session has risen. */
export async function runGuarded<Arguments, Result>(
  guardian: Guardian,
  { tool, snapshot, run, label, id, ...options }: Guarded<Arguments, Result>,
): Promise<Awaited<Result>> {
  const cwd = process.cwd();
  const scoped = id === undefined ? undefined : callIdOf(guardian.name, id);
  const reply = await guardian.decide(tool, snapshot, { ...options, cwd, id: scoped });
  if (reply.outcome !== "allowed" || reply.replayed || reply.reason) throw new Denied(tool, reply);
  if (process.cwd() !== cwd)
    throw new BoxError("path_changed", `${tool} was not run: the working folder changed; call it again`);

  let [ended] = await Promise.allSettled([Promise.try(run, JSON.parse(snapshot) as Arguments, reply.call)]);
  const content = textOf(ended).slice(0, MAX_REPORTED_CHARS);
  let own: Label | undefined;
  try {
    own = typeof label === "function" ? label(ended as PromiseSettledResult<Awaited<Result>>) : label;
  } catch (reason) {
    // The label is unknown, and this error may quote the result.
    own = STRICTEST;
    ended = { status: "rejected", reason };
  }
  try {
    await guardian.report(reply.call, content, own);
  } catch (cause) {
    const why = `${tool} ran, but its result could not be recorded and is withheld`;
    throw new BoxError("outcome_unknown", `${why}; do not repeat it unchecked (${messageOf(cause)})`, {
      cause,
    });
  }
  if (ended.status === "rejected") throw ended.reason;
  return ended.value as Awaited<Result>;
}

/** The broker's ids are unique on the machine and plainly spelled. A model's are neither. */
function callIdOf(session: string, id: string): string {
  if (typeof id !== "string" || id === "")
    throw new BoxError("invalid_request", "an attempt's id must be text that is unique in its session");
  const plain = `${session}/${id}`;
  if (/^(?!node:)[\w.:@/-]{1,128}$/.test(plain)) return plain;
  return `g${process.getBuiltinModule("node:crypto").hash("sha256", JSON.stringify([session, id]))}`;
}

/** For the log, which keeps its size and hash. A result need not be JSON. */
function textOf(ended: PromiseSettledResult<unknown>): string {
  const value: unknown = ended.status === "fulfilled" ? ended.value : ended.reason;
  try {
    if (typeof value === "string" || value instanceof Error) return String(messageOf(value));
    return ArrayBuffer.isView(value) ? inspect(value) : (JSON.stringify(value) ?? "");
  } catch {
    return "[a value that JSON cannot carry]";
  }
}
