import type { ToolResult } from "../tool.ts";

const MAX_ERROR_BODY_CHARS = 2000;

export async function httpError(status: number, body: Promise<string>): Promise<ToolResult> {
  // The status is the news, so a body that cannot be read must not take its place.
  const text = (await body.catch(() => "")).trim();
  const shown = text.length > MAX_ERROR_BODY_CHARS ? `${text.slice(0, MAX_ERROR_BODY_CHARS)}…` : text;
  return { failure: "http_error", content: `HTTP ${status}\n${shown.toWellFormed()}`.trimEnd() };
}
