import { BoxError, errnoOf, messageOf } from "@boxmaker/bxcore";
import { ProtocolError, SdkError, SdkErrorCode, SdkHttpError } from "@modelcontextprotocol/client";
import { STREAM_ENDED } from "./limits.ts";

const TURNED_AWAY = [400, 401, 403, 404, 405, 406, 413, 415, 429];
const NEVER_CONNECTED = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "UND_ERR_CONNECT_TIMEOUT"];
/** The specification gives 404 for a session that has expired. Many servers give 400. */
const NO_SUCH_SESSION = [400, 404];

/** `outcome_unknown`, unless the server has answered or cannot have acted. */
export function failureOf(error: unknown): BoxError {
  if (error instanceof BoxError) return error;
  if (error instanceof ProtocolError && error.code !== STREAM_ENDED)
    return new BoxError("tool_failed", error.message);
  if (error instanceof SdkError && error.code === SdkErrorCode.UnsupportedResultType)
    return new BoxError("tool_failed", "the server asked for input, which Boxmaker does not give to servers");
  const untouched =
    (error instanceof SdkHttpError && TURNED_AWAY.includes(error.status)) ||
    (error instanceof Error && NEVER_CONNECTED.includes(errnoOf(error.cause) ?? ""));
  return new BoxError(untouched ? "server_unavailable" : "outcome_unknown", messageOf(error), {
    cause: error,
  });
}

/** Whether a failure that `failureOf` gave may mean only that the server has forgotten the session. */
export function mayBeExpiry({ cause }: BoxError): boolean {
  return cause instanceof SdkHttpError && NO_SUCH_SESSION.includes(cause.status);
}
