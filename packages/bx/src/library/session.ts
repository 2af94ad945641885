import { resolve } from "node:path";
import { BoxError, type ChildReply, DELEGATE, type Label, type State } from "@boxmaker/bxcore";
import { newCallId } from "../calls/call-id.ts";
import type { Verb } from "../calls/options.ts";
import { type Guardian, runGuarded } from "./guard.ts";
import type { Link } from "./link.ts";
import { settle } from "./settle.ts";
import { snapshotOf } from "./snapshot.ts";
import type {
  Abortable,
  Attempt,
  CallOptions,
  GuardOptions,
  Reply,
  ResultOptions,
  Session,
} from "./types.ts";

export class BoundSession implements Session {
  readonly name: string;
  readonly #link: Link;
  readonly #isChild: boolean;
  readonly #closing = new AbortController();
  readonly #closed: AbortSignal;
  readonly #guardian: Guardian;

  constructor(link: Link, name: string, parentClosed?: AbortSignal) {
    this.name = name;
    this.#link = link;
    this.#isChild = parentClosed !== undefined;
    const own = this.#closing.signal;
    this.#closed = parentClosed ? AbortSignal.any([parentClosed, own]) : own;
    this.#guardian = {
      name,
      decide: (tool, snapshot, options) => this.#send("decide", tool, snapshot, options),
      report: (call, content, label) => this.report(call, { content, label }),
    };
  }

  guard<Arguments extends object, Rest extends unknown[], Result>(
    tool: string,
    run: (args: Arguments, ...rest: Rest) => Result,
    { attempt, ...options }: GuardOptions<[args: Arguments, ...rest: Rest], Awaited<Result>> = {},
  ): (args: Arguments, ...rest: Rest) => Promise<Awaited<Result>> {
    if (typeof run !== "function")
      throw new BoxError(
        "invalid_request",
        'guard takes a name and a function, as in guard("refund", refund)',
      );
    return async (args, ...rest): Promise<Awaited<Result>> => {
      const { id, signal } = attempt?.(args, ...rest) ?? {};
      const snapshot = snapshotOf(args);
      const onCopy = (copy: Arguments): Result => run(copy, ...rest);
      return await runGuarded(this.#guardian, { ...options, id, signal, tool, snapshot, run: onCopy });
    };
  }

  async call(tool: string, args: object, options: CallOptions = {}): Promise<Reply> {
    const snapshot = snapshotOf(args);
    if (!this.#closed.aborted) await this.#link.prepareFor(tool);
    return this.#send("call", tool, snapshot, options);
  }

  async decide(tool: string, args: object, options: CallOptions = {}): Promise<Reply> {
    return this.#send("decide", tool, snapshotOf(args), options);
  }

  /** It can only raise the session, so a closed client may still do it. */
  report(
    call: string,
    { content, label }: { content?: string; label?: Label },
    { signal }: Abortable = {},
  ): Promise<State> {
    const message = { session: this.name, call, content, label };
    return this.#link.ask((patience) => this.#link.agent.json("/v1/results", message, patience), { signal });
  }

  state({ signal }: Abortable = {}): Promise<State> {
    return this.#ask("agent", `/v1/sessions/${encodeURIComponent(this.name)}/state`, undefined, signal);
  }

  async child<Result>(
    task: string,
    work: (child: Session) => Result,
    options: ResultOptions<Awaited<Result>> & Attempt = {},
  ): Promise<Awaited<Result>> {
    const run = async (_: unknown, call: string): Promise<Awaited<Result>> => {
      const ref = { session: this.name, call };
      const { session } = await this.#ask<ChildReply>("agent", "/v1/children", ref, options.signal);
      // Closed before the parent rises by it, so that it reads nothing more afterwards.
      using child = new BoundSession(this.#link, session, this.#closed);
      return await work(child);
    };
    return await runGuarded<unknown, Promise<Awaited<Result>>>(this.#guardian, {
      ...options,
      tool: DELEGATE,
      snapshot: snapshotOf({ task }),
      run,
    });
  }

  input(
    source: string,
    label: Label,
    { resumed, signal }: Abortable & { resumed?: boolean } = {},
  ): Promise<State> {
    return this.#ask("agent", "/v1/inputs", { session: this.name, source, label, resumed }, signal);
  }

  async words(text: string, { signal }: Abortable = {}): Promise<{ kept: boolean }> {
    if (this.#isChild)
      throw new BoxError(
        "forbidden",
        "a child's prompt never vouches; give the person's words to its parent",
      );
    return this.#ask("admin", "/v1/words", { session: this.name, text }, signal);
  }

  close(): void {
    this.#closing.abort();
    if (!this.#isChild) this.#link.close();
  }

  [Symbol.dispose](): void {
    this.close();
  }

  #send(verb: Verb, tool: string, argumentsJson: string, options: CallOptions): Promise<Reply> {
    const { id = newCallId(), cwd = ".", waitMs, onRequest, signal } = options;
    const message = { session: this.name, id, tool, argumentsJson, cwd: resolve(cwd) };
    return settle(this.#link, message, { verb, waitMs, onRequest, signal, closed: this.#closed });
  }

  async #ask<Answer>(
    socket: "agent" | "admin",
    path: string,
    body: unknown,
    signal?: AbortSignal,
  ): Promise<Answer> {
    if (this.#closed.aborted) throw new BoxError("cancelled", "this client is closed; connect again");
    return this.#link.ask((patience) => this.#link[socket].json<Answer>(path, body, patience), { signal });
  }
}
