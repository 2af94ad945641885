// Tokens in a repository's configuration. Git cannot work without the file, so only they are masked.
import { readText } from "./git-files.ts";

const IN_URL = /(?<=https?:\/\/)(?:[^/@\s:]*:[^/\s]*|[^/@\s]{20,})(?=@)/;
// The library takes a pattern as text, with no flags.
const IN_HEADER = String.raw`(?<=(?i:extraheader)[ \t]{0,8}=[ \t]{0,8}"?[\w-]{1,64}:[ \t]{0,8})[^\s"][^"\n]*`;
const AS_VALUE = String.raw`(?<=(?i:token|password|smtppass)[ \t]{0,8}=[ \t]{0,8}"?)[^\s"]+`;

/** Its one group is the token. */
export const GIT_TOKEN = `(${IN_URL.source}|${IN_HEADER}|${AS_VALUE})`;

/** `opaque`: it has a token, and is not UTF-8, so that no copy can be made without it. */
export function tokensIn(config: string): "none" | "maskable" | "opaque" {
  const text = readText(config) ?? "";
  if (!new RegExp(GIT_TOKEN).test(text)) return "none";
  return text.includes("\ufffd") ? "opaque" : "maskable";
}

export function redactedNote(config: string): string {
  return `A token in ${config} is masked. For git to use it here, the person can put it in a [[credential]].`;
}
