import { statSync } from "node:fs";
import { BoxError, type ConversationView, STRICTEST, stateOf } from "@boxmaker/bxcore";
import { transcriptFile } from "../transcript/folder.ts";
import { type Outline, outlineOf, readLines } from "../transcript/reading.ts";

export function viewOf(session: string, file: string, outline: Outline, waiting = false): ConversationView {
  const { turn, turns, title, parent, label } = outline;
  const status = !turn || turn.end ? "idle" : waiting ? "waiting" : "running";
  const last_active = statSync(file, { throwIfNoEntry: false })?.mtime.toISOString();
  return {
    session,
    status,
    state: stateOf(label),
    turns: turns.size,
    turn: turn?.id,
    title,
    parent,
    last_active,
  };
}

/** For a session that is not in memory. */
export function viewOnDisk(folder: string, session: string): ConversationView {
  const file = transcriptFile(folder, session);
  try {
    return viewOf(session, file, outlineOf(readLines(file, session)));
  } catch (thrown) {
    if (!(thrown instanceof BoxError)) throw thrown;
    const error = { code: thrown.code, message: thrown.message };
    return { session, status: "damaged", state: stateOf(STRICTEST), turns: 0, error };
  }
}
