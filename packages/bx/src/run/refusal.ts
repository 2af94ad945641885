import { type CallReply, howToApprove, printableLine } from "@boxmaker/bxcore";
import { remedyFor } from "../history/remedies.ts";
import { formatNote } from "./notes.ts";

/** Why a program has not started, and how to go on. */
export function formatRefusal({ outcome, reason, detail, call, request, review_at }: CallReply): string {
  if (outcome === "pending") {
    const id = printableLine(request ?? "");
    return [
      formatNote({ text: "this run waits for a person; Ctrl-C gives up. In another terminal:" }),
      `  bx requests ${id}`,
      `  ${howToApprove({ request, review_at })}`,
    ].join("\n");
  }
  const verdict = outcome === "denied" ? "was denied" : "did not start";
  const more = [...(remedyFor("shell", reason) ?? [detail ?? ""]), `More: bx why ${call}`];
  const title = formatNote({ text: `the run ${verdict}: ${reason}` });
  return [title, ...more.map((line) => `  ${printableLine(line)}`)].join("\n");
}
