import { readFileSync, truncateSync } from "node:fs";
import { join as joinLabels, labelOf, stateOf } from "@boxmaker/bxcore";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { slowSite, startBroker } from "../harness.ts";

const LABELS = ["public", "private", "secret"].flatMap((name) =>
  [false, true].map((untrusted) => ({ class: name, untrusted })),
);
const toolOf = (label) => `get.${label.class}.${label.untrusted}`;
const grants = `${LABELS.map(
  (label) => `
[[grant]]
name = "${toolOf(label)}"
tool = "${toolOf(label)}"
max_taint = "secret"
when_untrusted = "allow"
result = { class = "${label.class}", untrusted = ${label.untrusted} }`,
).join("")}
[[grant]]
name = "files"
tool = ["read_file", "edit_file"]
paths = ["$WS"]
when_untrusted = "allow"
[[grant]]
name = "site"
tool = "fetch"
hosts = ["127.0.0.1:*"]
`;

describe("law 3: state only rises", () => {
  test("to the strictest of every grant's label and result's, across restarts, as the log says", async () => {
    const broker = await startBroker({ grants });
    const label = fc.constantFrom(...LABELS);
    const steps = fc.array(fc.tuple(label, fc.option(label), fc.integer({ min: 0, max: 9 })), {
      minLength: 1,
      maxLength: 4,
    });
    let run = 0;
    await fc.assert(
      fc.asyncProperty(steps, async (reads) => {
        const session = `s${run++}`;
        let expected = LABELS[0];
        for (const [granted, reported, dice] of reads) {
          const { call, state } = await broker.decide(toolOf(granted), {}, { session });
          expected = joinLabels(expected, granted);
          expect(labelOf(state)).toEqual(expected);
          if (reported) await broker.agent.report({ session, call, label: reported });
          expected = joinLabels(expected, reported ?? expected);
          if (dice === 0) await broker.restart();
        }
        expect(await broker.agent.state(session)).toEqual(stateOf(expected));
        const logged = broker.events("state").findLast((event) => event.session === session);
        expect(logged ?? stateOf(LABELS[0])).toMatchObject(stateOf(expected));
      }),
      { seed: 3, numRuns: 40 },
    );
  });

  test("a tool's error text counts as a result, and a denial does not", async () => {
    const broker = await startBroker({ grants });
    expect((await broker.call("read_file", { path: "/elsewhere" })).state).toEqual({
      taint: "public",
      untrusted: false,
    });
    expect(await broker.call("read_file", { path: "missing" })).toMatchObject({
      outcome: "allowed",
      reason: "not_found",
      state: { taint: "private", untrusted: true },
    });
  });

  test("a crash that keeps a permission and loses its rise does not lose the rise", async () => {
    const broker = await startBroker({ grants, ownProcess: true });
    await broker.decide("get.secret.true", {}, { id: "a" });
    await broker.stop("SIGKILL");
    truncateSync(broker.segments()[0], broker.logText().lastIndexOf('{"seq":'));
    await broker.start();
    expect((await broker.decide("get.secret.true", {}, { id: "a" })).state).toEqual({
      taint: "secret",
      untrusted: true,
    });
  });

  test("only the session that made a call can report on it", async () => {
    const broker = await startBroker({ grants });
    const { call } = await broker.decide("get.public.false", {});
    await expect(broker.agent.report({ session: "other", call })).rejects.toMatchObject({
      code: "not_found",
    });
  });
});

describe("law 6: at most once", () => {
  test("however calls are repeated, raced and restarted, each runs once and keeps its answer", async () => {
    const broker = await startBroker({ grants });
    const rounds = fc.array(fc.tuple(fc.array(fc.nat(3), { minLength: 1, maxLength: 6 }), fc.nat(5)), {
      minLength: 1,
      maxLength: 4,
    });
    let run = 0;
    await fc.assert(
      fc.asyncProperty(rounds, async (schedule) => {
        const path = broker.write(`tally${run++}`, "end");
        for (const [ids, dice] of schedule) {
          const replies = await Promise.all(
            ids.map((id) =>
              broker.call("edit_file", { path, old: "end", new: `${id} end` }, { id: `${run}-${id}` }),
            ),
          );
          for (const reply of replies) expect([reply.outcome, reply.reason]).toEqual(["allowed", undefined]);
          if (dice === 0) await broker.restart();
        }
        const sent = new Set(schedule.flatMap(([ids]) => ids.map(String)));
        expect(readFileSync(path, "utf8").split(" ").sort()).toEqual([...sent, "end"].sort());
      }),
      { seed: 6, numRuns: 25 },
    );
  });

  test("a repeat gets the recorded result, after kill -9 too, and is not decided again", async () => {
    const broker = await startBroker({ grants, ownProcess: true, files: { "a.txt": "first" } });
    const first = await broker.call("read_file", { path: "a.txt" }, { id: "a" });
    broker.write("a.txt", "second");
    await broker.restart("SIGKILL");
    expect(await broker.call("read_file", { path: "a.txt" }, { id: "a" })).toEqual({
      ...first,
      replayed: true,
    });
    expect(broker.events("decision")).toHaveLength(1);
  });

  test("a secret result is not kept on disk", async () => {
    const broker = await startBroker({ grants, files: { ".env": "KEY=hunter2" } });
    const read = () => broker.call("read_file", { path: ".env" }, { id: "a" });
    await read();
    expect((await read()).result.content).toBe("KEY=hunter2");
    await broker.restart();
    expect(await read()).toMatchObject({ outcome: "allowed", reason: "result_gone" });
    expect(readFileSync(`${broker.home.audit}/snapshot.sqlite`).includes("hunter2")).toBe(false);
  });

  test("an id belongs to one session, tool and set of arguments, in any order of members", async () => {
    const broker = await startBroker({ grants });
    const tool = "get.public.false";
    await broker.decide(tool, { a: 1, b: 2 }, { id: "x" });
    const conflicts = [
      await broker.decide(tool, { a: 1, b: 3 }, { id: "x" }),
      await broker.decide(tool, { a: 1, b: 2 }, { id: "x", session: "other" }),
      await broker.decide("get.secret.true", { a: 1, b: 2 }, { id: "x" }),
      await broker.call(tool, { a: 1, b: 2 }, { id: "x" }),
    ];
    expect(conflicts.map(({ reason }) => reason)).toEqual(Array(4).fill("call_conflict"));
    expect(await broker.decide(tool, { b: 2, a: 1 }, { id: "x" })).toMatchObject({
      outcome: "allowed",
      replayed: true,
    });
  });

  test("a call that began and has no result after a crash is outcome_unknown", async () => {
    const [broker, site] = [await startBroker({ grants, ownProcess: true }), await slowSite()];
    const lost = broker.call("fetch", { url: site.url }, { id: "a" }).catch((error) => error.code);
    await site.reached();
    // Law 2: the site has been reached, so the decision must be in the file.
    expect(broker.events("decision")).toMatchObject([{ call: "a", outcome: "allowed" }]);
    await broker.restart("SIGKILL");
    expect(await lost).toBe("service_unavailable");
    expect(broker.events("result")).toMatchObject([{ call: "a", reason: "outcome_unknown" }]);
    expect((await broker.call("fetch", { url: site.url }, { id: "a" })).reason).toBe("outcome_unknown");
    expect(site.waiting).toHaveLength(1);
  });
});

test("a running call can be cancelled", async () => {
  const [broker, site] = [await startBroker({ grants }), await slowSite()];
  const running = broker.call("fetch", { url: site.url }, { id: "a" });
  await site.reached();
  await broker.agent.cancel({ session: "s", call: "a" });
  expect(await running).toMatchObject({ outcome: "allowed", reason: "cancelled" });
});

test("a running call finishes before the broker stops", async () => {
  const [broker, site] = [await startBroker({ grants }), await slowSite()];
  const running = broker.call("fetch", { url: site.url });
  const response = await site.reached();
  const stopped = broker.stop();
  response.setHeader("content-type", "text/plain").end("late");
  expect((await running).result.content).toContain("late");
  await stopped;
});

test.each([
  ["a call id with #", { id: "a#taint" }, "id"],
  ["a call id that starts with node:", { id: "node:a" }, "id"],
  ["a session with a slash", { session: "../a" }, "session"],
  ["arguments that are a list", { arguments: [] }, "arguments"],
  [
    "arguments nested too deeply",
    { arguments: JSON.parse(`${'{"a":'.repeat(99)}1${"}".repeat(99)}`) },
    "deeper",
  ],
  ["a label of its own", { state: { taint: "public" } }, "state"],
])("%s is refused with the cause", async (_, more, cause) => {
  const broker = await startBroker({ grants });
  await expect(broker.decide("x", {}, more)).rejects.toMatchObject({
    code: "invalid_request",
    message: expect.stringContaining(cause),
  });
});

test("a message that is too large is refused, and the broker goes on", async () => {
  const broker = await startBroker({ grants });
  await expect(broker.decide("x", { a: "x".repeat(33 * 2 ** 20) })).rejects.toMatchObject({
    code: "too_large",
  });
  expect((await broker.decide("get.public.false", {})).outcome).toBe("allowed");
});

test.each([
  "http://me:hunter2@127.0.0.1:1/",
  "http://me:hunter2@127.0.0.1:99999/",
  "me:hunter2@127.0.0.1:1/",
])("the password in %s stays out of the log", async (url) => {
  const broker = await startBroker({ grants });
  expect((await broker.call("fetch", { url })).reason).toBe("invalid_arguments");
  expect(broker.logText()).not.toContain("hunter2");
});

test("the log says where a call went, however long its URL", async () => {
  const broker = await startBroker({ grants });
  const url = `http://127.0.0.1:1/?${"x".repeat(5000)}`;
  await broker.decide("fetch", { url });
  expect(broker.events().slice(-2)).toMatchObject([{ target: url }, { source: url }]);
});
