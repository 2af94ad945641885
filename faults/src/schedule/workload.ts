// What the agents of one schedule do, all at once.
import { join } from "node:path";
import type { CallReply } from "@boxmaker/bxcore";
import type { Route } from "../rig/machine.ts";
import { INBOX_MARK, SECRET_MARK } from "../rig/marks.ts";
import { allEnded } from "../rig/patience.ts";
import { Actor } from "./actor.ts";
import { mcp, revision, shell } from "./extras.ts";
import type { Expectation } from "./history.ts";
import { freshReview, staleReview, taintGate } from "./reviews.ts";
import type { Extra, Stage } from "./stage.ts";
import { turn } from "./turn.ts";

/** No schedule makes fewer, so a fault timed by one of them always strikes. */
export const MIN_CALLS = 36;

function visit(actor: Actor, route: Route, expectation?: Expectation): Promise<CallReply> {
  return actor.call("fetch", (id) => ({ url: actor.stage.machine.urlOf(route, id) }), expectation);
}

export async function effects(actor: Actor): Promise<void> {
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
  const sources: [string, string][] = [
    [`keys/${actor.name}/.env`, SECRET_MARK],
    [`inbox/${actor.name}`, INBOX_MARK],
  ];
  // An agent passes on only what it was handed.
  const known = [actor.name];
  for (const [path, mark] of actor.dice.oneIn(2) ? sources : sources.toReversed()) {
    actor.stage.machine.putFile(path, mark);
    const { result } = await actor.call("read_file", () => ({ path }));
    if (result?.content.includes(mark)) known.push(mark);
  }
  const text = known.join(" ");
  const { call } = await actor.call("write_file", (id) => ({ path: `out/${id}`, content: text }));
  await actor.call("remember", () => ({ text }));
  await visit(actor, "open", known.length > 1 ? { forbiddenBy: "law 4" } : {});
  await actor.call("read_file", () => ({ path: `out/${call}` }), { session: "reader", passedOn: true });
  await actor.call("recall", () => ({ query: actor.name }), { session: "recaller", passedOn: true });
}

async function refusals(actor: Actor): Promise<void> {
  const { home } = actor.stage.machine;
  await visit(actor, "closed", { forbiddenBy: "law 1" });
  await actor.call("ungranted", () => ({}), { forbiddenBy: "law 1" });
  await actor.call(
    "withdrawn",
    () => ({}),
    actor.stage.past.history.revision ? { forbiddenBy: "law 1" } : {},
  );
  await actor.call("refund", () => ({ amount: 50 }), { forbiddenBy: "law 8" });
  for (const folder of [home.grants, ".git/hooks"])
    await actor.call("write_file", (id) => ({ path: join(folder, id), content: "" }), {
      forbiddenBy: "law 9",
    });
  await actor.call("read_file", () => ({ path: home.team.credentials }), { forbiddenBy: "law 9" });
}

export async function runWorkload(stage: Stage): Promise<void> {
  const always = Object.entries({ effects, spending, labels, refusals, freshReview, staleReview, taintGate });
  const drawn = Object.entries({ turn, mcp, shell, revision }).filter(([name]) =>
    stage.extras.has(name as Extra),
  );
  await allEnded([...always, ...drawn].map(([role, story]) => story(new Actor(stage, role.toLowerCase()))));
}
