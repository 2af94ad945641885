import type { RunLine } from "@boxmaker/bxcore";
import { EXIT } from "../exit.ts";
import { note } from "../terminal/output.ts";
import { formatNote } from "./notes.ts";
import type { Program } from "./program.ts";

export const BROKER_GONE =
  "the broker has gone, and nothing runs without it; see docs/runbook.md#service-unavailable";

/** Passes notes on until both the program and its sandbox have ended. `asked`: a request was made. */
export async function attend(
  program: Program,
  lines: AsyncIterable<RunLine>,
  end: () => Promise<unknown>,
): Promise<{ code: number; asked: boolean }> {
  let asked = false;
  let running = true;
  let cutShort = false;
  let tell = program.tell;
  const ended = program.ended.finally(() => {
    running = false;
    tell = (late) => note(formatNote(late));
    // If this fails, the sandbox has ended already or the broker has gone, and the lines say which.
    return end().catch(() => {});
  });
  const followed = follow(lines, (one) => {
    asked ||= one.request !== undefined;
    tell(one);
  }).then((why) => {
    cutShort = running;
    if (running) program.kill();
    return why;
  });
  const [code, why] = await Promise.all([ended, followed]);
  if (cutShort || why)
    note(
      formatNote({ text: cutShort ? `the program was killed: ${why ?? "its sandbox was ended"}` : `${why}` }),
    );
  return { code: cutShort ? EXIT.failed : code, asked };
}

/** Resolves at the sandbox's end, to the broker's reason for it. */
async function follow(lines: AsyncIterable<RunLine>, tell: Program["tell"]): Promise<string | undefined> {
  try {
    for await (const line of lines) {
      if (line.type === "note") tell(line);
      if (line.type === "ended") return line.why;
      if (line.type === "failed") return line.error.message;
    }
  } catch {
    // However the reply broke off, it means the same.
  }
  return BROKER_GONE;
}
