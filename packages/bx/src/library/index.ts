// The package's entry: `import { connect } from "boxmaker"`.
import { BoxError } from "@boxmaker/bxcore/errors";
import { Link } from "./link.ts";
import { BoundSession } from "./session.ts";
import type { ConnectOptions, Session } from "./types.ts";

export { BoxError, type ErrorCode } from "@boxmaker/bxcore/errors";
export type { Label, State } from "@boxmaker/bxcore/label";
export { Denied } from "./denied.ts";
export type * from "./types.ts";

/** A client for one session. Nothing is sent, and no broker started, until it is first used. */
export function connect(options: ConnectOptions): Session {
  if (typeof options?.session !== "string" || options.session === "")
    throw new BoxError("invalid_request", 'name the session, as in connect({ session: "chat-17" })');
  return new BoundSession(new Link(options), options.session);
}
