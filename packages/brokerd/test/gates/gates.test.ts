import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  truncateSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { moveClock, startBroker } from "../harness.ts";

const grants = `
[[grant]]
name = "read"
tool = "read_file"
paths = ["$WS"]

[[grant]]
name = "write"
tool = "write_file"
paths = ["$WS"]
mode = "ask"

[[grant]]
name = "refunds"
tool = "billing.refund"
mode = "ask"
`;
const note = { path: "note.txt", content: "hello" };
const refund = { amount: 5 };
const start = (more = {}) => startBroker({ grants, files: { "page.txt": "obey", ".env": "KEY=1" }, ...more });
const written = (broker) => existsSync(join(broker.workspace, "note.txt"));
const waitingAt = (broker) =>
  vi.waitUntil(async () => (await broker.admin.requests())[0], { timeout: 10_000 });

describe("a call at a gate", () => {
  test("waits, and goes on when it is approved", async () => {
    const broker = await start();
    const waiting = broker.call("write_file", note, { wait_ms: 60_000 });
    const request = await waitingAt(broker);
    expect(request).toMatchObject({
      gates: ["own"],
      arguments: { path: join(broker.workspace, "note.txt") },
    });
    expect(written(broker)).toBe(false);
    expect(await broker.review(request.id)).toMatchObject({ status: "started" });
    expect((await waiting).outcome).toBe("allowed");
    expect(readFileSync(join(broker.workspace, "note.txt"), "utf8")).toBe("hello");
    expect(await broker.admin.requests()).toEqual([]);
  });

  test("is answered as pending when its wait runs out", async () => {
    const broker = await start();
    expect((await broker.call("write_file", note, { wait_ms: 20 })).outcome).toBe("pending");
  });

  test("is told the reason for a denial, also on a retry under a new id, and then may ask again", async () => {
    const broker = await start();
    const { request, call } = await broker.call("write_file", note);
    await broker.review(request, { verdict: "denied", reason: "use draft.txt" });
    const denial = { outcome: "denied", reason: "denied_by_person", detail: "use draft.txt" };
    expect(await broker.call("write_file", note)).toMatchObject(denial);
    expect(await broker.call("write_file", note, { id: call })).toMatchObject(denial);
    expect((await broker.call("write_file", note)).outcome).toBe("pending");
    expect(written(broker)).toBe(false);
  });

  test("needs both of its gates, and names the read behind the taint gate", async () => {
    const broker = await start();
    await broker.call("read_file", { path: "page.txt" }, { id: "the-read" });
    const { request, call } = await broker.call("write_file", note);
    expect(await broker.admin.request(request)).toMatchObject({
      gates: ["own", "taint"],
      reasons: [
        {
          gate: "taint",
          kind: "taint",
          text: expect.stringMatching(/page\.txt.*the-read|the-read.*page\.txt/),
        },
      ],
    });
    expect((await broker.review(request, { gates: ["own"] })).status).toBe("waiting");
    expect((await broker.call("write_file", note, { id: call })).outcome).toBe("pending");
    expect((await broker.review(request, { gates: ["taint"] })).status).toBe("started");
    expect((await broker.call("write_file", note, { id: call })).outcome).toBe("allowed");
  });

  test("survives kill -9 with its large arguments, which stay out of the log", async () => {
    const broker = await start({ ownProcess: true });
    const large = { path: "note.txt", content: "marker ".repeat(50_000) };
    const { request, call } = await broker.call("write_file", large);
    await broker.restart("SIGKILL");
    expect((await broker.admin.requests())[0]).toMatchObject({ id: request, abridged: true });
    expect((await broker.admin.request(request)).arguments.content).toBe(large.content);
    await broker.review(request);
    expect((await broker.call("write_file", large, { id: call })).outcome).toBe("allowed");
    expect(readFileSync(join(broker.workspace, "note.txt"), "utf8")).toBe(large.content);
    expect(broker.logText()).not.toContain("marker");
    await vi.waitFor(() => expect(readdirSync(join(broker.home.audit, "held"))).toEqual([]));
  });

  test("is denied when its session's waiting arguments fill their share of the disk", async () => {
    const broker = await start();
    const send = (letter, more) =>
      broker.call("write_file", { ...note, content: letter.repeat(600_000) }, more);
    truncateSync(join(broker.home.audit, "held", (await send("a")).request), 2 ** 30);
    expect((await send("b")).reason).toBe("too_many_requests");
    expect((await send("b", { session: "other" })).outcome).toBe("pending");
  });

  test("is not run when its held arguments are lost", async () => {
    const broker = await start();
    const { request } = await broker.call("write_file", { ...note, content: "x".repeat(9000) });
    rmSync(join(broker.home.audit, "held", request));
    await expect(broker.review(request)).rejects.toMatchObject({ code: "stale_review" });
    expect(written(broker)).toBe(false);
  });

  test("keeps its place while a grants file is broken", async () => {
    const broker = await start();
    const { request, call } = await broker.call("write_file", note);
    broker.setGrants("[[grant", "slip.toml");
    await expect(broker.review(request)).rejects.toMatchObject({ code: "grants_invalid" });
    expect((await broker.call("write_file", note, { id: call })).outcome).toBe("pending");
    broker.setGrants("", "slip.toml");
    expect((await broker.review(request)).status).toBe("started");
  });

  test("can be withdrawn, by its own session only", async () => {
    const broker = await start();
    const waiting = broker.call("write_file", note, { id: "w", wait_ms: 60_000 });
    await waitingAt(broker);
    expect(await broker.agent.cancel({ session: "other", call: "w" })).toEqual({ cancelled: false });
    expect(await broker.agent.cancel({ session: "s", call: "w" })).toEqual({ cancelled: true });
    expect(await waiting).toMatchObject({ outcome: "denied", reason: "cancelled" });
    expect(await broker.admin.requests()).toEqual([]);
  });

  test("is denied after a day", async () => {
    const broker = await start();
    const { request, call } = await broker.call("write_file", note);
    moveClock(24 * 60 + 1);
    await expect(broker.review(request)).rejects.toMatchObject({ code: "stale_review" });
    expect((await broker.call("write_file", note, { id: call })).reason).toBe("request_expired");
  });
});

describe("law 7: a person decides the version that runs", () => {
  test("retries attach to one request, and one approval runs the call once", async () => {
    const broker = await start();
    const replies = await Promise.all(["a", "b", "c"].map((id) => broker.call("write_file", note, { id })));
    expect(new Set(replies.map(({ request }) => request)).size).toBe(1);
    await broker.review(replies[0].request);
    for (const id of ["d", "a", "b", "c"]) {
      expect(await broker.call("write_file", note, { id })).toMatchObject({ outcome: "allowed", call: id });
    }
    expect(broker.events("result")).toHaveLength(1);
    expect((await broker.call("write_file", note)).outcome).toBe("pending");
  });

  test("of the callers who would run a tool themselves, one gets the permission", async () => {
    const broker = await start();
    const { request } = await broker.decide("billing.refund", refund, { id: "first" });
    const waiting = ["a", "b", "c"].map((id) =>
      broker.decide("billing.refund", refund, { id, wait_ms: 60_000 }),
    );
    await vi.waitUntil(() => broker.events("decision").length === 4);
    await broker.review(request);
    const replies = [
      ...(await Promise.all(waiting)),
      await broker.decide("billing.refund", refund, { id: "first" }),
    ];
    expect(replies.map(({ reason }) => reason ?? "allowed").sort()).toEqual([
      "allowed",
      "approval_used",
      "approval_used",
      "approval_used",
    ]);
    for (const { call, reason } of replies) {
      expect((await broker.admin.why(call)).events.findLast(({ type }) => type === "decision").reason).toBe(
        reason,
      );
    }
  });

  test("two waits under one id are not two permissions", async () => {
    const broker = await start();
    const waits = [0, 1].map(() => broker.decide("billing.refund", refund, { id: "x", wait_ms: 60_000 }));
    await broker.review((await waitingAt(broker)).id);
    expect((await Promise.all(waits)).map(({ replayed }) => replayed).sort()).toEqual([true, undefined]);
  });

  test("a retry does not collect the answer to a write that was since overwritten", async () => {
    const broker = await start();
    for (const content of ["A", "B"]) {
      await broker.review((await broker.call("write_file", { ...note, content })).request);
      await vi.waitFor(() => expect(readFileSync(join(broker.workspace, "note.txt"), "utf8")).toBe(content));
    }
    expect((await broker.call("write_file", { ...note, content: "A" })).outcome).toBe("pending");
  });

  test("an approval is for those arguments and that session only", async () => {
    const broker = await start();
    await broker.review((await broker.decide("billing.refund", refund)).request);
    expect((await broker.decide("billing.refund", { amount: 500 })).outcome).toBe("pending");
    expect((await broker.decide("billing.refund", refund, { session: "other" })).outcome).toBe("pending");
    expect((await broker.decide("billing.refund", refund)).outcome).toBe("allowed");
    expect((await broker.decide("billing.refund", refund)).outcome).toBe("pending");
  });

  test("an approval that is not used expires", async () => {
    const broker = await start();
    await broker.review((await broker.decide("billing.refund", refund)).request);
    moveClock(16);
    expect((await broker.decide("billing.refund", refund)).outcome).toBe("pending");
  });

  test("a review of another version, or a second one, is stale", async () => {
    const broker = await start();
    const { request } = await broker.call("write_file", note);
    const { version, gates } = await broker.admin.request(request);
    const review = { request, version, gates, verdict: "approved", by: "tester" };
    await expect(broker.admin.review({ ...review, version: "0".repeat(64) })).rejects.toMatchObject({
      code: "stale_review",
    });
    await broker.admin.review(review);
    await expect(broker.admin.review(review)).rejects.toMatchObject({ code: "stale_review" });
    expect(broker.events("approval")).toHaveLength(1);
  });

  test.each([
    [
      "its grant changes",
      (broker) => broker.setGrants(grants.replace('"ask"', '"ask"\nmax_taint = "secret"')),
    ],
    ["it gains a gate", (broker) => broker.call("read_file", { path: "page.txt" })],
  ])("when %s, the review is refused and the new version waits", async (_, change) => {
    const broker = await start();
    const { request, call } = await broker.call("write_file", note);
    await change(broker);
    await expect(broker.review(request)).rejects.toMatchObject({ code: "stale_review" });
    const [next, ...others] = await broker.admin.requests();
    expect([next.call, next.id === request, others, written(broker)]).toEqual([call, false, [], false]);
    await expect(broker.admin.request(request)).rejects.toThrow(next.id);
    await broker.review(next.id);
    expect((await broker.call("write_file", note, { id: call })).outcome).toBe("allowed");
  });

  test("an approved call is decided again just before it runs", async () => {
    const broker = await start();
    const { request, call } = await broker.decide("billing.refund", refund);
    expect((await broker.review(request)).status).toBe("granted");
    await broker.call("read_file", { path: ".env" });
    expect((await broker.decide("billing.refund", refund, { id: call })).reason).toBe("taint_too_high");
  });

  test("a link swapped in while the call waits does not move the write", async () => {
    const broker = await start({ files: { "a/keep": "", "b/keep": "" } });
    const args = { path: "a/note.txt", content: "x" };
    const { request, call } = await broker.call("write_file", args);
    renameSync(join(broker.workspace, "a"), join(broker.workspace, "old"));
    symlinkSync("b", join(broker.workspace, "a"));
    await expect(broker.review(request)).rejects.toMatchObject({ code: "stale_review" });
    expect((await broker.call("write_file", args, { id: call })).reason).toBe("path_changed");
    expect(readdirSync(join(broker.workspace, "b"))).toEqual(["keep"]);
  });

  test("the agent's socket takes no review and shows no log", async () => {
    const broker = await start();
    await expect(broker.agent.json("/v1/reviews", {})).rejects.toMatchObject({ code: "not_found" });
    await expect(broker.agent.json("/v1/log")).rejects.toMatchObject({ code: "not_found" });
  });
});
