import { parseArgs } from "node:util";
import { usageError } from "../exit.ts";

const MAX_PORT = 65_535;

export interface Publication {
  /** On this machine's 127.0.0.1. */
  readonly host: number;
  readonly inside: number;
}

export interface RunInvocation {
  readonly session?: string | undefined;
  readonly publish: readonly Publication[];
  readonly argv: readonly string[];
}

export function publication(text: string): Publication {
  const [, host = 0, inside = host] = /^(\d+)(?::(\d+))?$/.exec(text) ?? [];
  const ports = { host: Number(host), inside: Number(inside) };
  if (Object.values(ports).every((port) => port >= 1 && port <= MAX_PORT)) return ports;
  throw usageError(`--publish takes PORT or HOST_PORT:INSIDE_PORT, from 1 to ${MAX_PORT}, and not "${text}"`);
}

/** A well-formed `bx run`, read without loading commander. Anything else is left to it. */
export function parseRun([verb, ...args]: string[]): RunInvocation | undefined {
  const end = args.indexOf("--");
  if (verb !== "run" || end < 0 || end === args.length - 1) return undefined;
  try {
    const { values } = parseArgs({
      args: args.slice(0, end),
      options: {
        session: { type: "string", short: "s" },
        publish: { type: "string", short: "p", multiple: true },
      },
    });
    const { session, publish = [] } = values;
    return { session, publish: publish.map(publication), argv: args.slice(end + 1) };
  } catch {
    // Commander words the error.
    return undefined;
  }
}
