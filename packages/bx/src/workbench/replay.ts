import {
  type ChangeGroup,
  type ChangeKind,
  type Doubt,
  loadDraft,
  logFilesAt,
  type ReplayReport,
  type Ruling,
  replayLog,
} from "@boxmaker/brokerd/workbench";
import { printableLine } from "@boxmaker/bxcore";
import { locateHome } from "@boxmaker/servicekit";
import { paint } from "../terminal/colour.ts";
import { count, shorten } from "../terminal/layout.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { withGrantsProgress } from "./progress.ts";

const MAX_PLACE_CHARACTERS = 120;

const HEADINGS: Record<ChangeKind, string> = {
  passes: "Newly passes: was denied",
  no_longer_asks: "Newly passes: no longer asks",
  may_ask: "Would ask: was denied",
  other_gates: "Would wait at other gates",
  asks: "Would ask: was allowed",
  denied: "Newly denied",
  other_reason: "Denied for another reason",
};

const DOUBTS: Record<Doubt, string> = {
  abridged: "with an argument that matters held only by its hash; taken as logged",
  spelling: "decided by a spelling of the path that the log lacks, such as a link; taken as logged",
  broken_policy: "made while the policy was broken; taken as denied",
  address: "stopped by the address that a name led to; taken as denied",
  never_ran: "that would pass but never ran, so their results and what followed are unknown",
  no_words: "that the person's words might vouch for, in sessions with no words on record",
};

export async function replay(folder: string, options: OutputOptions & { log?: string }): Promise<void> {
  const home = locateHome();
  const found = await withGrantsProgress(folder, async ({ advance }) =>
    replayLog(await loadDraft(home, folder), logFilesAt(options.log ?? home.audit, home), (fraction) =>
      advance(fraction, "Replaying the log"),
    ),
  );
  report(options, found, replayInWords);
}

export function replayInWords({
  events,
  judged,
  changed,
  approvals,
  groups,
  unjudged,
}: ReplayReport): string {
  const sections = [...Map.groupBy(groups, ({ kind }) => kind)].map(([kind, some]) =>
    [paint("bold", HEADINGS[kind]), ...some.flatMap(groupLines)].join("\n"),
  );
  const doubts = Object.entries(unjudged).map(
    ([doubt, calls]) => `  ${count(calls, "call")} ${DOUBTS[doubt as Doubt]}`,
  );
  if (doubts.length > 0) sections.push([paint("bold", "Cannot be judged in full"), ...doubts].join("\n"));
  const effect =
    changed === 0
      ? "no change"
      : `${count(changed, "change")}, ${count(approvals.saved, "approval")} saved and ${count(approvals.added, "approval")} added`;
  return [...sections, `Replayed ${count(judged, "decision")} in ${count(events, "event")}: ${effect}.`].join(
    "\n\n",
  );
}

function inWords({ outcome, reason, gates, grant }: Ruling): string {
  const why = reason ?? gates?.join(" and ");
  return `${outcome}${why ? ` (${why})` : ""}${grant === undefined ? "" : ` by ${grant}`}`;
}

function groupLines({ tool, before, after, calls, refused, examples }: ChangeGroup): string[] {
  const warning = refused > 0 ? paint("red", `; a person refused ${refused}`) : "";
  return [
    printableLine(`  ${count(calls, "call")} of ${tool}: ${inWords(before)} → ${inWords(after)}`) + warning,
    ...examples.map(({ session, call, place = "" }) =>
      paint(
        "dim",
        printableLine(`    ${call} in ${session}  ${shorten(place, MAX_PLACE_CHARACTERS)}`.trimEnd()),
      ),
    ),
  ];
}
