// The published types. What this file imports is copied into the declarations, so it must not reach zod.
import type { ErrorCode } from "@boxmaker/bxcore/errors";
import type { Label, State } from "@boxmaker/bxcore/label";

export interface ConnectOptions {
  /** One for each conversation. Its label outlasts this process. */
  readonly session: string;
  /** Default: `BX_HOME`, or `~/.boxmaker`. */
  readonly home?: string | undefined;
  /** Whether to start the broker when it is down. Default: yes, except in a sandbox. */
  readonly start?: boolean | undefined;
  /** How long the broker may be silent before `timed_out`. A gate or a slow tool does not count. Default: 30 s. */
  readonly timeoutMs?: number | undefined;
}

export interface Abortable {
  readonly signal?: AbortSignal | undefined;
}

/** A call that waits for a person. */
export interface Waiting {
  readonly tool: string;
  readonly call: string;
  readonly request: string;
  /** What passes it, such as `bx approve r-7f3k2m`. */
  readonly how: string;
}

export interface GateOptions {
  /** How long to wait for a person. Default: 0. `Infinity` waits until the request expires. */
  readonly waitMs?: number | undefined;
  /** Called once for each request that the call meets. If it fails, so does the call. */
  readonly onRequest?: ((waiting: Waiting) => unknown) | undefined;
}

export interface CallOptions extends GateOptions, Abortable {
  /** Unique on this machine. Sent again, it gets the recorded outcome. Default: a new one. */
  readonly id?: string | undefined;
  /** What a relative path starts from. Default: the process's folder. */
  readonly cwd?: string | undefined;
}

export interface Reply {
  readonly outcome: "allowed" | "denied" | "pending";
  readonly call: string;
  /** Why it was denied or, on an allowed call, why the tool failed. */
  readonly reason?: ErrorCode | undefined;
  readonly detail?: string | undefined;
  readonly request?: string | undefined;
  /** Where the request is answered, unless that is the terminal alone. */
  readonly review_at?: "console" | "both" | undefined;
  /** `mcp` is an MCP server's whole result. */
  readonly result?:
    | { readonly content: string; readonly mcp?: Record<string, unknown> | undefined }
    | undefined;
  /** The recorded outcome of an earlier send. It is not a permission. */
  readonly replayed?: true | undefined;
  /** The log could not take this denial. Send the call again later. */
  readonly unrecorded?: true | undefined;
  readonly state: State;
}

/** One use of a guarded function. */
export interface Attempt extends Abortable {
  /** Any text that is unique in the session, such as a model's tool call id. It runs at most once. */
  readonly id?: string | undefined;
}

export interface ResultOptions<Result> extends GateOptions {
  /** Raises the session beyond the grant's label. It cannot lower it. */
  readonly label?: Label | ((ended: PromiseSettledResult<Result>) => Label | undefined) | undefined;
}

export interface GuardOptions<Parameters extends unknown[], Result> extends ResultOptions<Result> {
  /** Finds the id and the signal among the function's parameters. */
  readonly attempt?: ((...parameters: Parameters) => Attempt) | undefined;
}

export interface Session extends Disposable {
  readonly name: string;

  /**
   * Wraps a tool. Its first parameter is decided, and it runs on a copy of exactly that; the others pass through.
   * The wrapper throws `Denied` if the tool may not run.
   */
  guard<Arguments extends object, Rest extends unknown[], Result>(
    tool: string,
    run: (args: Arguments, ...rest: Rest) => Result,
    options?: NoInfer<GuardOptions<[args: Arguments, ...rest: Rest], Awaited<Result>>>,
  ): (args: Arguments, ...rest: Rest) => Promise<Awaited<Result>>;

  /** Decides a call of one of the broker's tools, and has the broker run it. */
  call(tool: string, args: object, options?: CallOptions): Promise<Reply>;

  /** Decides a call that you run. Run it only if it is `allowed` and not `replayed`. */
  decide(tool: string, args: object, options?: CallOptions): Promise<Reply>;

  /** Records what such a call returned. Await it before the model sees the result. */
  report(call: string, result: { content?: string; label?: Label }, options?: Abortable): Promise<State>;

  state(options?: Abortable): Promise<State>;

  /** Does a task in a child session, as a call of `delegate`. It starts at this label, and raises this one. */
  child<Result>(
    task: string,
    work: (child: Session) => Result,
    options?: NoInfer<ResultOptions<Awaited<Result>>> & Attempt,
  ): Promise<Awaited<Result>>;

  /** Raises the session by content that came by no call. With `resumed`, an unknown past is secret and untrusted. */
  input(source: string, label: Label, options?: Abortable & { readonly resumed?: boolean }): Promise<State>;

  /** What the person typed, which can vouch for a destination. Never give it anything else. */
  words(text: string, options?: Abortable): Promise<{ kept: boolean }>;

  /** Withdraws the calls in flight and refuses new ones. A guarded function that has begun is still reported. */
  close(): void;
}
