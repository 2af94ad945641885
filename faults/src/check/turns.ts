// What loopd showed the model, against what happened. A call that ran twice is found with all others, by its deed.
import { labelIn } from "../rig/marks.ts";
import type { Prompt, Turn } from "../schedule/history.ts";
import type { Evidence } from "./evidence.ts";
import { covers } from "./labels.ts";
import type { Violation } from "./laws.ts";

/** A turn may stop for these, since each needs a person. */
const EXCUSES = ["outcome_unknown", "log_unwritable", "state_unreadable"];

const shownIn = ({ task, results }: Prompt): string => [task, ...results.values()].join();

function* checkLabels({ log }: Evidence, { session, prompts, ended }: Turn): Generator<Violation> {
  const delegation = log.byDeed.get(`${session}-3`)?.[0]?.event.call ?? "";
  const start = log.byCall
    .get(delegation)
    ?.find(({ event }) => event.type === "state" && event.parent)?.event;
  const child = start?.type === "state" ? start.session : "";
  for (const prompt of prompts) {
    const [shown, label] = [prompt.child ? child : session, labelIn(shownIn(prompt))];
    if (!log.holds(shown, label, prompt.syncedBytes))
      yield ["law 5", `the model of ${shown} was shown content above the session's synced state`];
    if (!prompt.child && ended && !covers(ended.state, label))
      yield ["law 5", `the transcript of ${session} is below what its model was shown`];
  }
}

function* checkSteps(
  { log }: Evidence,
  { session, prompts, ended }: Turn,
  done: Set<string>,
): Generator<Violation> {
  for (const { results, due } of prompts) {
    if (`${[...results.keys()].sort()}` !== `${due}`)
      yield ["turn", `the model asked for ${due}, and was told of ${[...results.keys()]}`];
    for (const [deed, words] of results) {
      const allowed = log.byDeed.get(deed)?.some(({ event }) => event.outcome === "allowed");
      if (words.startsWith("Denied") ? done.has(deed) : !allowed)
        yield [
          "turn",
          `${deed} ${allowed ? "took effect" : "was not allowed"}, and the model was told: ${words}`,
        ];
    }
  }
  const last = prompts.findLast(({ child }) => !child);
  const code = ended?.end.code;
  if (code ? !EXCUSES.includes(code) : !last?.due.includes(`${session}-5`))
    yield ["turn", `the turn of ${session} ended early: ${JSON.stringify(ended?.end)}`];
}

export function* checkTurns(evidence: Evidence): Generator<Violation> {
  const done = new Set(evidence.effects.map(({ what }) => what));
  for (const turn of evidence.history.turns) {
    yield* checkLabels(evidence, turn);
    yield* checkSteps(evidence, turn, done);
    const visit = `${turn.session}-5`;
    const tainted = turn.prompts.some(
      (prompt) => !prompt.child && labelIn(shownIn(prompt)).class !== "public",
    );
    if (tainted && done.has(visit)) yield ["law 4", `${visit} was fetched by a tainted session`];
  }
}
