import { BoxError, isLossyInteger, MAX_ARGUMENT_DEPTH, type Spellings } from "@boxmaker/bxcore";
import { pointerOf } from "../policy/cap-argument.ts";

const MAX_SPELLINGS = 256;
const MAX_SPELLING_CHARS = 512;
/** Up to this length, printing a message again is the quickest way to see that nothing was lost. */
const SHORT_TEXT_CHARS = 4096;

/** An object that is being read, with its current member, or a list, with its current place. */
type Level = { readonly seen: Set<string>; name: string } | number;

/**
 * What `JSON.parse` lost of the arguments in a call's text, which must be valid JSON: members that were repeated,
 * and numbers as they were written, where that is not how they print. No amount is in a list, so there only
 * an integer that would be rounded counts. It builds no tree, so its memory does not grow with the text.
 */
export function spellingsOf(text: string, parsed?: unknown): Spellings | undefined {
  if (text.length <= SHORT_TEXT_CHARS && JSON.stringify(parsed) === text) return undefined;
  const found = new Map<string, string | null>();
  const levels: Level[] = [];
  function note(spelling: string | null): void {
    const [top, ...path] = levels.map((level) => (isList(level) ? `${level}` : level.name));
    if (top !== "arguments" || path.length === 0) {
      if (spelling === null) throw invalid(`the member "${top}" is given more than once`);
      return;
    }
    const pointer = pointerOf(path);
    if (found.get(pointer) !== null) found.set(pointer, spelling);
    if (pointer.length + (spelling?.length ?? 0) > MAX_SPELLING_CHARS)
      throw invalid("a number or its name is too long");
    if (found.size > MAX_SPELLINGS)
      throw invalid(`over ${MAX_SPELLINGS} members are repeated or oddly written`);
  }

  const next = /["{}[\]:,]|-?\d[\d.eE+-]*/g;
  let [stringStart, stringEnd] = [0, 0];
  for (let match = next.exec(text); match; match = next.exec(text)) {
    // The schema never sees a member that a later one replaced, and each number costs a look at every level.
    if (levels.length > MAX_ARGUMENT_DEPTH + 1)
      throw invalid(`it nests deeper than ${MAX_ARGUMENT_DEPTH} levels`);
    const [token] = match;
    const level = levels.at(-1);
    if (token === '"') {
      stringStart = match.index;
      stringEnd = next.lastIndex = endOfString(text, stringStart);
    } else if (token === "{" || token === "[") levels.push(token === "{" ? { seen: new Set(), name: "" } : 0);
    else if (token === "}" || token === "]") levels.pop();
    else if (token === ",") {
      if (isList(level)) levels[levels.length - 1] = level + 1;
    } else if (token === ":" && typeof level === "object") {
      const name = text.slice(stringStart + 1, stringEnd - 1);
      level.name = name.includes("\\") ? JSON.parse(`"${name}"`) : name;
      if (level.seen.has(level.name)) note(null);
      level.seen.add(level.name);
    } else if (token !== String(Number(token)) && (isLossyInteger(token) || !levels.some(isList)))
      note(token);
  }
  return found.size > 0 ? Object.fromEntries(found) : undefined;
}

function isList(level: Level | undefined): level is number {
  return typeof level === "number";
}

function endOfString(text: string, start: number): number {
  for (let quote = text.indexOf('"', start + 1); ; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
}

function invalid(why: string): BoxError {
  return new BoxError("invalid_request", why);
}
