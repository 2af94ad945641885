import { BoxError } from "@boxmaker/bxcore";

const MAX_SERVER_MESSAGE_CHARS = 600;

/** `what` continues the sentence "the model at URL …". */
export function modelFailed(url: string, what: string): BoxError {
  const said = what.replace(/\s+/g, " ").trim().slice(0, MAX_SERVER_MESSAGE_CHARS).replace(/\.$/, "");
  return new BoxError("model_failed", `the model at ${url} ${said}; see docs/runbook.md#model-failed`);
}

/** The words in an error, in any of the shapes that servers and the SDK give it. */
export function wordsOf(error: unknown): string {
  if (typeof error !== "object" || error === null) return String(error);
  const { error: inner, message, detail, code } = error as Record<string, unknown>;
  const words = inner || message || detail || code;
  return words ? wordsOf(words) : JSON.stringify(error);
}
