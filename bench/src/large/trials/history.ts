// What reads the sessions and the log.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Stage } from "../stage.ts";
import { command, linesOf, type Trial } from "../trial.ts";

const MAX_INDEXING_MS = 5 * 60_000;
const FEW_SEGMENTS = 3;
const POLL_MS = 20;

const indexOf = ({ home }: Stage): string => join(home.audit, "index");

function oldSession(name: string, before: (stage: Stage) => void = () => {}): Trial {
  return command(
    name,
    (output, { oldest }) => linesOf(output).length === oldest.events,
    (stage) => {
      before(stage);
      return ["log", "--json", "--session", stage.oldest.session];
    },
  );
}

const indexing: Trial = {
  name: "The rest of the indexing that this starts",
  prepare(stage) {
    const count = (ending: string): number =>
      readdirSync(stage.home.audit, { recursive: true, encoding: "utf8" }).filter((name) =>
        name.endsWith(ending),
      ).length;
    // The broker does not index so few segments.
    const full = count(".jsonl") > FEW_SEGMENTS ? count(".jsonl") - 1 : 0;
    return async () => {
      const signal = AbortSignal.timeout(MAX_INDEXING_MS);
      while (count(".keys") < full) await sleep(POLL_MS, undefined, { signal });
      return () => {};
    };
  },
};

export const HISTORY: readonly Trial[] = [
  command("`bx session list`", /^bystander /m),
  command("`bx session list --json`, all of them", (output, { sizes }) => {
    const names = (JSON.parse(output) as { session: string }[]).map(({ session }) => session);
    return names.length > sizes.sessions && new Set(names).size === names.length;
  }),
  command("`bx session show`", /What raised/, ({ oldest }) => ["session", "show", oldest.session]),
  command("`bx log`", /bystander/),
  oldSession("`bx log --session`, the oldest, with no index", (stage) =>
    rmSync(indexOf(stage), { recursive: true, force: true }),
  ),
  indexing,
  oldSession("`bx log --session`, the oldest"),
  command(
    "`bx log --call`, the oldest",
    (output, { oldest }) => linesOf(output).every((line) => JSON.parse(line).call === oldest.call),
    ({ oldest }) => ["log", "--json", "--call", oldest.call],
  ),
  command("`bx log --since 1h --type policy`", /policy/),
  command("`bx log --outcome denied`", /denied/),
  command("`bx log --type result --outcome denied`, common filters that never meet", /No event matches/),
  command(
    "`bx log --json -n 100000`",
    (output, { sizes }) => linesOf(output).length >= Math.min(sizes.events / 2, 1e5),
  ),
  command("`bx why`, the oldest call", /allowed|denied/, ({ oldest }) => ["why", oldest.call]),
  command("`bx audit verify`", /intact/),
];
