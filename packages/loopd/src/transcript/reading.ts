// Every line of a transcript is checked when it is opened, but of a long one only a few need to be parsed.
import { readFileSync } from "node:fs";
import { errnoOf, messageOf } from "@boxmaker/bxcore";
import type { Entry } from "./entries.ts";
import { History } from "./history.ts";
import { damaged, decodeEntry, decodeLines, type Line, typeOf } from "./lines.ts";

/** All other entries only make up the messages, or bear on their own turn alone. */
const OUTLINE: readonly Entry["type"][] = ["session", "label", "turn", "end"];
/** Within a result's text these quotes would be escaped. */
const CUT_MARK = Buffer.from(',"shown":');

/** Throws `transcript_damaged`. */
export function readLines(file: string, session: string): Line[] {
  let data: Buffer;
  try {
    data = readFileSync(file);
  } catch (error) {
    if (errnoOf(error) === "ENOENT") return [];
    throw damaged(file, messageOf(error));
  }
  const lines = [...decodeLines(file, data)];
  const first = lines[0] && decodeEntry(lines[0].data);
  if (first?.type === "session" && first.session !== session) {
    throw damaged(file, `it belongs to session ${first.session}`);
  }
  return lines;
}

/** The same as applying every line. */
export function historyOf(lines: readonly Line[]): History {
  const history = new History();
  const start = startOfUse(lines);
  for (const [at, line] of lines.entries()) {
    if (at >= start) history.apply(decodeEntry(line.data), line.place, line.crc);
    else if (outline(history, line) === "result" && line.data.includes(CUT_MARK)) {
      const entry = decodeEntry(line.data);
      if (entry.type === "result" && entry.shown !== undefined) history.cut.set(entry.call, line.place);
    }
  }
  return history;
}

/** What a list shows of a session. No turn can run on it. */
export type Outline = Pick<History, "label" | "parent" | "title" | "turn" | "turns">;

export function outlineOf(lines: readonly Line[]): Outline {
  const history = new History();
  for (const line of lines) outline(history, line);
  return history;
}

function outline(history: History, { data, place, crc }: Line): Entry["type"] {
  const type = typeOf(data);
  if (OUTLINE.includes(type)) history.apply(decodeEntry(data), place, crc);
  else history.lines++;
  if (type === "reply") history.hasPast = true;
  return type;
}

/** The start of a turn before which the last compaction kept no message. Each result is one message. */
function startOfUse(lines: readonly Line[]): number {
  let wanted = Number.POSITIVE_INFINITY;
  const at = lines.findLastIndex(({ data }) => {
    const type = typeOf(data);
    const entry = type === "compaction" && wanted === Number.POSITIVE_INFINITY && decodeEntry(data);
    if (entry && entry.type === "compaction") wanted = entry.kept;
    if (type === "result") wanted--;
    return type === "turn" && wanted <= 0;
  });
  return Math.max(at, 0);
}
