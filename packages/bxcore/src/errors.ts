/** Why a call was denied. */
const DENIALS = [
  "no_grant",
  "denied_by_grant",
  "taint_too_high",
  "untrusted_session",
  "cap_exceeded",
  "too_few_approvers",
  "stopped",
  "machine_revoked",
  "protected_path",
  "private_address",
  "path_changed",
  "invalid_arguments",
  "tool_withheld",
  "call_conflict",
  "denied_by_person",
  "request_pending",
  "request_expired",
  "approval_used",
  "too_many_requests",
  "grants_invalid",
  "config_invalid",
  "state_unreadable",
  "log_unwritable",
] as const;

/** Why an allowed call failed. */
const FAILURES = [
  "not_found",
  "wrong_file_type",
  "not_text",
  "no_match",
  "ambiguous_match",
  "too_large",
  "timed_out",
  "io_error",
  "unreachable",
  "http_error",
  "bad_response",
  "too_many_redirects",
  "secret_unreadable",
  "cancelled",
  "outcome_unknown",
  "result_gone",
  "memory_unavailable",
  "memory_damaged",
  "sandbox_unavailable",
  "command_failed",
  "server_unavailable",
  "tool_failed",
] as const;

/** Why a command, a service or a turn of the loop failed. */
const FAULTS = [
  "invalid_request",
  "stale_review",
  "signature_required",
  "signature_invalid",
  "home_unusable",
  "already_running",
  "service_unavailable",
  "log_damaged",
  "model_not_configured",
  "model_failed",
  "context_overflow",
  "transcript_damaged",
  "turn_in_progress",
  "limit_reached",
  "review_at_console",
  "review_at_machine",
  "stale_revision",
  "not_enrolled",
  "console_unreachable",
  "protocol_mismatch",
  "sign_in_required",
  "forbidden",
  "internal_error",
] as const;

/** The closed set. Callers and tests branch on a code, never on the wording beside it. */
export const ERROR_CODES: readonly [...typeof DENIALS, ...typeof FAILURES, ...typeof FAULTS] = [
  ...DENIALS,
  ...FAILURES,
  ...FAULTS,
];
export type ErrorCode = (typeof ERROR_CODES)[number];

/** A failure with a stable code. The message says what went wrong and, where it can, what to do. */
export class BoxError extends Error {
  override readonly name: string = "BoxError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function errnoOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}
