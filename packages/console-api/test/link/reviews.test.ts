import { ReviewStatement } from "@boxmaker/bxcore";
import { openSigned } from "@boxmaker/servicekit";
import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { reviews } from "../../src/db/schema.ts";
import { getRequest, listRequests } from "../../src/requests/read.ts";
import { review } from "../../src/requests/review.ts";
import { withdrawApprovalsOf } from "../../src/requests/withdraw.ts";
import { admin, hash, NOON, opened, owner, person, syncing, twoInstances } from "./fixture.ts";

const team = twoInstances();
const [ana, ben, cy] = ["ana", "ben", "cy"].map((name) => person(name));
const quorum = (gate, need, ...of) => ({
  gate,
  need,
  of: of.map(({ email }) => ({ name: email })),
  team: true,
});
const closed = (request, as) => ({ type: "closed", request, time: NOON, as });
const reviewed = (request, more) => ({
  type: "reviewed",
  request,
  time: NOON,
  verdict: "approved",
  gates: ["own"],
  by: "dev",
  signers: [],
  term: null,
  review: null,
  ...more,
});

async function waiting(terms) {
  const machine = await team.machine();
  await machine.tell(opened("r-1", terms));
  return {
    ...machine,
    /** The request's status after it, or the code of the refusal. */
    give: (who, more = {}, world = team.one) =>
      review(world, who, {
        machine: machine.id,
        request: "r-1",
        version: hash("r-1"),
        verdict: "approved",
        ...more,
      }).then(
        ({ status }) => status,
        ({ code }) => code,
      ),
    view: (id = "r-1", who = admin) => getRequest(team.one, who, machine.id, id),
    sent: async () =>
      (await machine.say("sync", syncing())).reviews.map(({ signed }) =>
        openSigned(machine.key, signed, ReviewStatement),
      ),
  };
}

test("a review is signed for one version, and is sent until its own machine confirms it", async () => {
  const request = await waiting({ opens: true });
  expect(await request.give(ana, { version: hash("other") })).toBe("stale_review");
  expect(await request.give(ana, { term: "always", reason: "ok\0" })).toBe("sent");
  expect(team.woken.at(-1)).toBe(request.id);
  expect(await request.give(ben, { verdict: "denied" })).toBe("stale_review");

  const [statement] = await request.sent();
  expect(statement).toMatchObject({
    machine: request.id,
    version: hash("r-1"),
    by: ana.email,
    gates: ["own"],
    term: "always",
  });
  const confirmation = { protocol: 1, reviews: [{ id: statement.id, refused: null }] };
  await (await team.machine()).say("confirm", confirmation);
  expect(await request.sent()).toHaveLength(1);
  await request.say("confirm", confirmation);
  expect(await request.sent()).toEqual([]);

  await request.tell(
    reviewed("r-1", { review: statement.id }),
    closed("r-1", "approved"),
    closed("r-1", "withdrawn"),
  );
  expect(await request.view()).toMatchObject({
    status: "approved",
    decided_at: "console",
    reviews: [{ state: "applied" }],
  });
});

test("after a review is refused or expires, its request is pending again", async () => {
  const request = await waiting();
  await request.give(ana);
  const [{ id }] = await request.sent();
  await request.say("confirm", { protocol: 1, reviews: [{ id, refused: "stale_review" }] });
  expect(await request.sent()).toEqual([]);
  expect(await request.give(ana)).toBe("sent");
  await team.one.db
    .update(reviews)
    .set({ expires: new Date(0) })
    .where(eq(reviews.machine, request.id));
  expect(await request.view()).toMatchObject({
    status: "pending",
    reviews: [{ state: "refused", refusal: "stale_review" }, { state: "expired" }],
  });
});

test("a quorum counts each of its members once, also when two instances race", async () => {
  const request = await waiting({ quorums: [quorum("own", 2, ana, ben)] });
  expect(await request.give(cy)).toBe("forbidden");
  const raced = await Promise.all(
    [team.one, team.two, team.one, team.two].map((world) => request.give(ana, {}, world)),
  );
  expect(raced.sort()).toEqual(["forbidden", "forbidden", "forbidden", "pending"]);
  const [{ id }] = await request.sent();
  await request.tell(
    reviewed("r-1", { review: id, signers: [{ gate: "own", name: `console:${ana.email}` }] }),
  );
  expect(await request.view("r-1", ana)).toMatchObject({
    tally: { approved: [], signers: { own: [`console:${ana.email}`] } },
    cannot: { approve: { code: "forbidden" }, deny: null },
  });
  expect(await request.give(ben)).toBe("sent");
});

test("a separated approver counts at one gate: the one that needs them", async () => {
  const quorums = [quorum("own", 1, ana, ben), quorum("taint", 1, ana)];
  const request = await waiting({ gates: ["own", "taint"], separate: true, quorums });
  expect([await request.give(ana), await request.give(ana), await request.give(ben)]).toEqual([
    "pending",
    "forbidden",
    "sent",
  ]);
  expect((await request.sent()).map(({ gates }) => gates)).toEqual([["taint"], ["own"]]);
});

test("an owner may deny, and may approve only where self-review is on", async () => {
  const request = await waiting();
  expect(await request.give(owner)).toBe("forbidden");
  expect(await request.give(owner, { verdict: "denied" })).toBe("sent");
  expect(await (await waiting()).give(owner, {}, { ...team.one, selfReview: true })).toBe("sent");
});

test.each([
  ["review_at_machine", { at_machine: true }, { verdict: "denied" }],
  ["signature_required", { quorums: [{ gate: "own", need: 1, of: [{ name: ana.email }] }] }, {}],
  ["request_expired", { expires: "2020-01-01T00:00:00Z" }, {}],
  ["invalid_request", {}, { term: "always" }],
  ["not_found", {}, { request: "r-2" }],
])("a review is refused with %s, and nothing is sent", async (code, terms, given) => {
  const request = await waiting(terms);
  expect(await request.give(ana, given)).toBe(code);
  expect(await request.sent()).toEqual([]);
});

test("the list has open requests first, and says what became of the rest", async () => {
  const request = await waiting();
  await request.tell(
    closed("r-1", "superseded"),
    opened("r-2", { replaces: "r-1" }),
    opened("r-3"),
    opened("r-4", { expires: "2020-01-01T00:00:00Z" }),
    opened("r-5"),
    reviewed("r-5", { verdict: "denied" }),
    closed("r-5", "denied"),
    closed("r-unknown", "expired"),
  );
  for (const limit of [1, 2, 3, 50]) {
    const seen = [];
    let after: string | undefined;
    do {
      const page = await listRequests(team.one, admin, { machine: request.id, limit, after });
      expect(page.open).toBe(2);
      seen.push(...page.requests.map(({ id, status }) => `${id} ${status}`));
      after = page.next;
    } while (after);
    expect(seen).toEqual(["r-3 pending", "r-2 pending", "r-5 denied", "r-4 expired", "r-1 superseded"]);
  }
  const listed = (view, after) =>
    listRequests(team.one, admin, { machine: request.id, limit: 1, view, after });
  const oldest = await listed("queue");
  const pages = [oldest, await listed("queue", oldest.next), await listed("history")];
  expect(pages.map(({ requests }) => requests[0].id)).toEqual(["r-2", "r-3", "r-5"]);
  expect((await request.view()).superseded_by).toBe("r-2");
  expect(await request.give(ana)).toBe("stale_review");
  expect(await request.view("r-5")).toMatchObject({
    decided_at: "terminal",
    reviews: [{ at: "terminal", by: "dev" }],
  });
});

test("an id that is used again starts with no reviews", async () => {
  const request = await waiting();
  await request.give(ana);
  await request.tell(closed("r-1", "approved"), opened("r-1"));
  const { requests } = await listRequests(team.one, admin, { machine: request.id, limit: 9 });
  expect(requests.map(({ status, reviews }) => [status, reviews.length])).toEqual([
    ["pending", 0],
    ["approved", 1],
  ]);
});

test("a removed person's yes is no longer sent", async () => {
  const [request, leaver] = [await waiting(), person("leaver")];
  expect(await request.give(leaver)).toBe("sent");
  await withdrawApprovalsOf(team.one.db, leaver.email);
  expect(await request.sent()).toEqual([]);
  expect((await request.view()).status).toBe("pending");
});
