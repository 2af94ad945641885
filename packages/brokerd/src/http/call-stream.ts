import { PassThrough } from "node:stream";
import { BoxError, type CallLine, type CallReply, messageOf, type Progress } from "@boxmaker/bxcore";
import { streamLines } from "@boxmaker/servicekit/service";
import type { Core } from "../broker.ts";
import type { Intent } from "../calls/intent.ts";

/** Progress beyond this many unread lines is dropped. */
const MAX_UNREAD_LINES = 256;

/** The answer to a call as lines: its progress, and then what `submit` gives. */
export function streamCall(
  { progress }: Core,
  intent: Intent,
  submit: () => Promise<CallReply>,
  handOver: (step: Progress) => Promise<Progress> = async (step) => step,
): Response {
  const lines = new PassThrough({ objectMode: true });
  const say = (line: CallLine): void => void (lines.writable && lines.write([JSON.stringify(line)]));
  function fail(error: unknown): void {
    const code = error instanceof BoxError ? error.code : "internal_error";
    say({ type: "failed", error: { code, message: messageOf(error) } });
  }
  const listening = progress.listen(intent, (step) => {
    if (lines.writableLength < MAX_UNREAD_LINES)
      handOver(step).then(() => say({ type: "progress", ...step }), fail);
  });
  void submit()
    .then((reply) => say({ type: "reply", reply }), fail)
    .finally(() => {
      listening[Symbol.dispose]();
      lines.end();
    });
  return streamLines(lines);
}
