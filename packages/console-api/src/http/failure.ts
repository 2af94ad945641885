import { BoxError, type ErrorCode, errnoOf, messageOf } from "@boxmaker/bxcore";
import { errorResponse, type Log } from "@boxmaker/servicekit/service";
import { HTTPException } from "hono/http-exception";
import { driverErrorOf } from "../db/connect.ts";

const STATUS: Partial<Record<ErrorCode, number>> = {
  limit_reached: 429,
  grants_invalid: 400,
  machine_revoked: 409,
  request_expired: 409,
};
/** Postgres's class of errors for a value that it cannot hold, such as text with a NUL. */
const BAD_VALUE = /^22/;
/** Postgres's classes for a lost connection, no resources and a shutdown; the driver's codes; the system's. */
const DATABASE_AWAY = /^(08|53|57|CONNECT|QUERY_TIMEOUT|E[A-Z_]+$)/;

function explain(log: Log, error: unknown): BoxError {
  if (error instanceof BoxError) return error;
  if (error instanceof HTTPException && error.status < 500) {
    return new BoxError("invalid_request", `${error.message}; send JSON, as application/json`);
  }
  // better-auth wraps the error that drizzle wrapped.
  const cause = driverErrorOf(
    error instanceof Error && error.name === "APIError" ? (error.cause ?? error) : error,
  );
  const code = errnoOf(cause) ?? "";
  if (BAD_VALUE.test(code)) {
    return new BoxError(
      "invalid_request",
      "a value is out of range or holds a character that cannot be stored",
    );
  }
  if (DATABASE_AWAY.test(code) && !code.startsWith("ERR_")) {
    log.warn({ code }, `the database is away: ${messageOf(cause)}`);
    return new BoxError(
      "service_unavailable",
      "the console cannot reach its database; see docs/runbook.md#the-console-cannot-use-its-database",
    );
  }
  log.error({ code, stack: cause instanceof Error ? cause.stack : String(cause) }, "a request failed");
  return new BoxError("internal_error", "the console failed; its log says why");
}

/** Strangers read these, so only a `BoxError` gets to speak for itself. */
export function failureResponse(log: Log, error: unknown): Response {
  const { code, message } = explain(log, error);
  const { body, headers, status } = errorResponse(code, message);
  return new Response(body, { headers, status: STATUS[code] ?? status });
}
