import type { ErrorCode } from "@boxmaker/bxcore";

export type ToThread =
  | { readonly type: "job"; readonly job: string; readonly input: unknown }
  | { readonly type: "answer"; readonly answer: unknown };

export type FromThread =
  | { readonly type: "question"; readonly question: unknown }
  | { readonly type: "done"; readonly output: unknown }
  /** An error's class does not survive the crossing, so a `BoxError` travels as its code. */
  | { readonly type: "failed"; readonly code: ErrorCode; readonly message: string };
