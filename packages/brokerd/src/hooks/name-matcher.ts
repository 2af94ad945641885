import { braceExpand, Minimatch } from "minimatch";
import { hasTooManyChoices, MAX_BRACE_CHOICES } from "../policy/glob.ts";

/** What every dialect reads alike. To ripgrep `.{env}` and `.en[v/]` are `.env`, and `#x` is no glob at all. */
const PLAIN_GLOB = /^[\p{L}\p{N}_.*?@+=~/-]+$/u;

/** Goes by a glob's last part alone, so that it takes in every file that any agent's dialect would. */
export function nameMatcher(globs: readonly string[]): (name: string) => boolean {
  const options = { dot: true, nocase: true, nocomment: true, nonegate: true, noext: true };
  const choices = globs
    .filter((glob) => !glob.startsWith("!"))
    .flatMap((glob) => (glob.includes("..") || hasTooManyChoices(glob) ? "*" : braceExpand(glob)));
  if (choices.length > MAX_BRACE_CHOICES) return () => true;
  const matchers = choices
    .map((glob) => (PLAIN_GLOB.test(glob) ? glob : "*"))
    .map((glob) => glob.replace(/\/+$/, "").replace(/.*\//s, ""))
    .map((last) => new Minimatch(last || "*", options));
  return (name) => matchers.some((matcher) => matcher.match(name));
}
