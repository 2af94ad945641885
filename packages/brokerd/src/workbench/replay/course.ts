import type { Label, Outcome } from "@boxmaker/bxcore";

/** How far one call has come, in the log and under the draft. */
export interface Course {
  /** It waits at a gate in the log. */
  readonly waited?: boolean;
  /** What the log has put down to this call so far. */
  readonly logged: Label;
  readonly outcome: Outcome;
  /** Under the draft: what its result will raise the session by, and what its earlier hops have. */
  readonly label: Label;
  readonly carried: Label;
  /** The folder whose files it reads without naming them. */
  readonly folder?: string | undefined;
  readonly child?: string;
  /** Its group in the report. */
  readonly change?: string | undefined;
}
