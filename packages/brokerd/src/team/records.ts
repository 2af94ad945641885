// What of a decision may leave the machine. Members are picked one by one, never spread.
import {
  CONNECT,
  type DecisionEvent,
  type DecisionRecord,
  MAX_DESTINATION_TEXT_CHARS,
} from "@boxmaker/bxcore";

type Described = Pick<DecisionEvent, "tool" | "arguments" | "target" | "taint" | "session" | "origin">;

/** Whether a tool's name is one that a person or Boxmaker wrote. */
export type IsNamed = (tool: string) => boolean;

/** A pending decision leaves as a request. */
export function recordOf(
  event: DecisionEvent,
  machine: string,
  isNamed: IsNamed,
): DecisionRecord | undefined {
  if (event.outcome === "pending") return undefined;
  return {
    time: event.time,
    sandbox: sandboxOf(event),
    machine,
    revision: event.revision ?? 0,
    kind: kindOf(event, isNamed),
    outcome: event.outcome,
    destination: destinationOf(event),
    program: event.origin?.program ?? null,
    rule: event.grant ?? null,
    reason: event.reason ?? null,
  };
}

export function sandboxOf({ origin, session }: Described): string {
  return origin?.sandbox ?? session;
}

/** A secret session could spell its secret in the name of a tool that does not exist. */
export function kindOf({ tool, taint }: Described, isNamed: IsNamed): string {
  return taint === "secret" && !isNamed(tool) ? "(withheld)" : tool.slice(0, 256);
}

/** The model chose it, so a secret session's stays here. */
export function destinationOf({ tool, arguments: args, target, taint }: Described): string | null {
  if (taint === "secret") return null;
  let destination: string | undefined;
  if (tool === CONNECT && target !== undefined) {
    const { method, path } = args;
    const routed = typeof method === "string" && /^[A-Z-]{1,20}$/.test(method) && typeof path === "string";
    destination = routed ? `${method} ${target}${path.split(/[?#;]/, 1)[0]}` : target;
  } else if (tool === "fetch") destination = hostOf(target ?? args.url);
  else if (tool === "request_access" && typeof args.host === "string" && /^[\w.:[\]-]+$/.test(args.host))
    destination = args.host;
  return destination?.slice(0, MAX_DESTINATION_TEXT_CHARS) ?? null;
}

function hostOf(text: unknown): string | undefined {
  const url = typeof text === "string" ? URL.parse(text) : null;
  return url?.hostname ? `${url.hostname}:${url.port || (url.protocol === "http:" ? 80 : 443)}` : undefined;
}
