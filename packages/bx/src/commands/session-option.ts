import { describeIssues, SessionName } from "@boxmaker/bxcore";
import { usageError } from "../exit.ts";

/** Checks the value of --session before any service is started for it. */
export function sessionName(text: string): string {
  const { error } = SessionName.safeParse(text);
  if (error) throw usageError(`--session ${describeIssues(error)}`);
  return text;
}
