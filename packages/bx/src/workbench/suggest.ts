import { createInterface } from "node:readline/promises";
import { type SuggestReport, suggestGrants } from "@boxmaker/brokerd/workbench";
import { printableLine } from "@boxmaker/bxcore";
import { locateHome, prepareHome, replaceDurably } from "@boxmaker/servicekit";
import { paint } from "../terminal/colour.ts";
import { count } from "../terminal/layout.ts";
import { type OutputOptions, print, report } from "../terminal/output.ts";
import { withGrantsProgress } from "./progress.ts";
import { replayInWords } from "./replay.ts";

type LeftOut = keyof SuggestReport["left_out"];

const LEFT_OUT: Record<LeftOut, string> = {
  refused: "that a person refused, or whose grant would cover one that they did",
  forbidden: "that a denial or a protected path stopped",
  class: "that would need a higher max_taint",
  terms: "under a cap, a quorum, an expiry or the team's grants",
  ask: "that only an ask grant of yours gates",
  unwritable: "whose place no narrow grant can name",
  too_many: "beyond the limit for one run; accept these and run it again",
  only_denied: "that nobody approved",
};

interface Options extends OutputOptions {
  readonly log?: string;
  readonly write?: boolean;
  readonly approvedOnly?: boolean;
}

export async function suggest(options: Options): Promise<void> {
  const home = locateHome();
  const found = await withGrantsProgress(home.grants, ({ advance }) =>
    suggestGrants(home, {
      log: options.log ?? home.audit,
      approvedOnly: options.approvedOnly,
      progress: (fraction) => advance(fraction, "Replaying the log, before and after"),
    }),
  );
  const { proposal } = found;
  if (!options.json) print(inWords(found));
  const written = proposal !== undefined && (options.write === true || (!options.json && (await saysYes())));
  if (written) {
    prepareHome(home);
    replaceDurably(proposal.file, proposal.text);
  }
  report(options, { ...found, written }, () => {
    if (!proposal) return "Nothing to suggest.";
    return written
      ? `Wrote ${printableLine(proposal.file)}. It holds from the next call; delete it to undo.`
      : "Nothing was written. To accept, run it again with --write.";
  });
}

async function saysYes(): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) return false;
  using terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Ctrl-C and Ctrl-D reject the question, and both mean no.
  const answer = await terminal.question("Write these grants? [y/N] ").catch(() => "");
  return /^y(es)?$/i.test(answer.trim());
}

function inWords({ proposal, left_out, asking }: SuggestReport): string {
  const sections: string[] = [];
  if (proposal) {
    const lines = proposal.text.trimEnd().split("\n");
    const added = lines.map((line) =>
      paint(/^# [A-Z]{4}/.test(line) ? "yellow" : "green", `+${printableLine(line)}`),
    );
    sections.push(
      [
        "--- /dev/null",
        `+++ ${printableLine(proposal.file)}`,
        `@@ -0,0 +1,${lines.length} @@`,
        ...added,
      ].join("\n"),
    );
  }
  const omitted = Object.entries(left_out).map(([why, calls]) => {
    const names = why === "ask" ? printableLine(`: ${asking.join(", ")}`) : "";
    return `  ${count(calls, "call")} ${LEFT_OUT[why as LeftOut]}${names}`;
  });
  if (omitted.length > 0) sections.push([paint("bold", "Not suggested"), ...omitted].join("\n"));
  if (proposal)
    sections.push(
      `With this file beside your grants, the log would have gone like this.\n\n${replayInWords(proposal.replay)}`,
    );
  return sections.map((section) => `${section}\n`).join("\n");
}
