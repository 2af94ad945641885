// Tokens in a repository's configuration. Git cannot work without the file, so only they are masked.
import { GIT_TOKEN } from "../../tools/text/git-token.ts";
import { readText } from "./git-files.ts";

/** `opaque`: it has a token, and is not UTF-8, so that no copy can be made without it. */
export function tokensIn(config: string): "none" | "maskable" | "opaque" {
  const text = readText(config) ?? "";
  if (!GIT_TOKEN.test(text)) return "none";
  return text.includes("\ufffd") ? "opaque" : "maskable";
}

export function redactedNote(config: string): string {
  return `A token in ${config} is masked. For git to use it here, the person can put it in a [[credential]].`;
}
