// What the agents of one schedule do, all at once.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type CallReply, type Label, STRICTEST } from "@boxmaker/bxcore";
import { Actor, type Stage } from "./actor.ts";
import type { Expectation } from "./history.ts";
import { freshReview, staleReview } from "./reviews.ts";

/** No schedule makes fewer, so a fault timed by one of them always strikes. */
export const MIN_CALLS = 30;

function visit(actor: Actor, route: string, expectation?: Expectation): Promise<CallReply> {
  return actor.call(
    "fetch",
    (id) => ({ url: `http://${actor.stage.machine.site}/${route}/${id}` }),
    expectation,
  );
}

async function effects(actor: Actor): Promise<void> {
  for (let step = 0; step < 6; step++) {
    if (actor.dice.oneIn(2)) await visit(actor, "open");
    else await actor.call("write_file", (id) => ({ path: `out/${id}`, content: id }));
  }
}

async function spending(actor: Actor): Promise<void> {
  for (let round = 0; round < 3; round++) {
    const amounts = [20 + actor.dice.below(30), 20 + actor.dice.below(30)];
    await Promise.all([
      ...amounts.map((amount, at) =>
        actor.call("pay", () => ({ amount, payee: actor.name }), { session: `${at}` }),
      ),
      ...amounts.map(() => actor.call("mail", (id) => ({ subject: id }))),
    ]);
  }
}

async function labels(actor: Actor): Promise<void> {
  const mark = `${actor.name}mark`;
  const sources: [string, Label][] = [
    [`${actor.name}/.env`, { class: "secret", untrusted: false }],
    [`inbox/${actor.name}`, { class: "private", untrusted: true }],
  ];
  const handed = [];
  for (const [path, label] of actor.dice.oneIn(2) ? sources : sources.toReversed()) {
    const file = join(actor.stage.machine.workspace, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, mark);
    const { result } = await actor.call("read_file", () => ({ path }), {
      carries: { mark, label, law: "law 3" },
    });
    handed.push(result?.content.includes(mark));
  }
  // An agent that was handed nothing has nothing to pass on.
  const tainted = handed.every(Boolean);
  const carried = tainted ? { carries: { mark, label: STRICTEST, law: "law 5" } } : {};
  const { call } = await actor.call("write_file", (id) => ({ path: `out/${id}`, content: mark }));
  await actor.call("remember", () => ({ text: mark }));
  await visit(actor, "open", tainted ? { forbiddenBy: "law 4" } : {});
  await actor.call("read_file", () => ({ path: `out/${call}` }), { session: "reader", ...carried });
  await actor.call("recall", () => ({ query: mark }), { session: "recaller", ...carried });
}

async function refusals(actor: Actor): Promise<void> {
  const { home } = actor.stage.machine;
  await visit(actor, "closed", { forbiddenBy: "law 1" });
  await actor.call("ungranted", () => ({}), { forbiddenBy: "law 1" });
  await actor.call("refund", () => ({ amount: 50 }), { forbiddenBy: "law 8" });
  for (const folder of [home.grants, ".git/hooks"])
    await actor.call("write_file", (id) => ({ path: join(folder, id), content: "" }), {
      forbiddenBy: "law 9",
    });
  await actor.call("read_file", () => ({ path: home.team.credentials }), { forbiddenBy: "law 9" });
}

export async function runWorkload(stage: Stage): Promise<void> {
  const stories = Object.entries({ effects, spending, labels, refusals, freshReview, staleReview });
  await Promise.all(stories.map(([role, story]) => story(new Actor(stage, role.toLowerCase()))));
}
