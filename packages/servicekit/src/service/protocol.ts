import type { IncomingMessage } from "node:http";
import { PROTOCOL_VERSION } from "@boxmaker/bxcore";
import { PROTOCOL_HEADER } from "../connection.ts";
import { errorResponse } from "./api.ts";

const SPOKEN = `${PROTOCOL_VERSION}`;
/** Any version may ask these, since `bx down` must find a service in order to stop it. */
const UNVERSIONED = ["/v1/health", "/v1/status"];

/** The refusal of a request in another version. One that names none, as from curl, is taken as current. */
export function protocolRefusal({ headers, url = "" }: IncomingMessage): Response | undefined {
  const theirs = headers[PROTOCOL_HEADER] ?? SPOKEN;
  if (theirs === SPOKEN || UNVERSIONED.includes(url)) return undefined;
  const named = /^\d{1,9}$/.test(`${theirs}`) ? `protocol ${theirs}` : "an unknown protocol";
  return errorResponse(
    "protocol_mismatch",
    `the caller speaks ${named} and this service speaks ${SPOKEN}: run one version of Boxmaker for both; see docs/runbook.md#protocol-mismatch`,
  );
}
