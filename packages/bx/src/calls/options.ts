import { parseArgs } from "node:util";

/** The commands that send one call. Each is named for the method of `AgentClient` that it uses. */
export type Verb = "call" | "decide";

interface OptionSpec {
  readonly type: "string" | "boolean";
  readonly short?: string;
  /** How help names the value. */
  readonly value?: string;
  readonly required?: boolean;
  readonly help: string;
}

/** Read by both parsers: the quick one below, and commander for help and usage errors. */
export const CALL_OPTIONS = {
  session: { type: "string", short: "s", value: "name", required: true, help: "the session that calls" },
  id: { type: "string", value: "id", help: "the call's id; sent again, it never runs twice" },
  wait: { type: "boolean", short: "w", help: "at a gate, wait for a person's answer" },
  timeout: { type: "string", value: "seconds", help: "how long the broker may be silent (default: 30)" },
  json: { type: "boolean", help: "print JSON" },
} as const satisfies Record<string, OptionSpec>;

export const CALL_OPTION_SPECS: [string, OptionSpec][] = Object.entries(CALL_OPTIONS);

export interface CallOptions {
  readonly session: string;
  readonly id?: string;
  readonly wait?: boolean;
  readonly timeout?: string;
  readonly json?: boolean;
}

export interface Invocation extends CallOptions {
  readonly verb: Verb;
  readonly tool: string;
  /** JSON, or "-" for standard input. */
  readonly argumentText: string;
}

/** A well-formed `call` or `decide`, read without loading commander. Anything else is left to it. */
export function parseInvocation([verb, ...args]: string[]): Invocation | undefined {
  if (verb !== "call" && verb !== "decide") return undefined;
  try {
    const { values, positionals } = parseArgs({ args, options: CALL_OPTIONS, allowPositionals: true });
    const [tool, argumentText, extra] = positionals;
    const { session } = values;
    if (!session || !tool || argumentText === undefined || extra !== undefined) return undefined;
    return { ...values, session, verb, tool, argumentText };
  } catch {
    // Commander words the error.
    return undefined;
  }
}
