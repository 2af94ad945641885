import { PassThrough } from "node:stream";
import type { CallLine, CallReply } from "@boxmaker/bxcore";
import { streamLines } from "@boxmaker/servicekit/service";
import type { Core } from "../broker.ts";
import type { Intent } from "../calls/intent.ts";

/** Progress beyond this many unread lines is dropped. */
const MAX_UNREAD_LINES = 256;

/** The answer to a call as lines: its progress, and then what `submit` gives. */
export function streamCall({ progress }: Core, intent: Intent, submit: () => Promise<CallReply>): Response {
  const lines = new PassThrough({ objectMode: true });
  const say = (line: CallLine): void => void (lines.writable && lines.write([JSON.stringify(line)]));
  const listening = progress.listen(intent, (step) => {
    if (lines.writableLength < MAX_UNREAD_LINES) say({ type: "progress", ...step });
  });
  void submit()
    .then((reply) => say({ type: "reply", reply }))
    .finally(() => {
      listening[Symbol.dispose]();
      lines.end();
    });
  return streamLines(lines);
}
