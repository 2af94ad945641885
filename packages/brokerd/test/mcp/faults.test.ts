import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Settings } from "@boxmaker/bxcore";
import { expect, test, vi } from "vitest";
import { startBroker } from "../harness.ts";
import { openSite } from "../sandbox/place.ts";
import { processesWith } from "../sandbox/worker/processes.ts";
import { startMoody } from "./moody.ts";
import { codeOf, grant } from "./servers.ts";

const until = (holds) => vi.waitUntil(holds, { timeout: 30_000, interval: 20 });
const isGone = (pid) => !existsSync(`/proc/${pid}`);

test("law 2: a call that is denied or waits does not even start its server, and hints loosen nothing", async () => {
  const broker = await startMoody({ grants: grant("m.pid", 'mode = "ask"') });
  expect(await broker.code("crash")).toBe("denied no_grant");
  const { request } = await broker.call("m.pid", {}, { id: "one" });
  expect(existsSync(broker.at("heard"))).toBe(false);
  await broker.review(request);
  expect(await broker.call("m.pid", {}, { id: "one" })).toMatchObject({ state: { untrusted: true } });
  expect(broker.heard("tools/call")).toHaveLength(1);
  expect(broker.heard("initialize")[0].capabilities).toEqual({});
  expect(await broker.code("pid")).toBe("pending");
});

test("law 6: a crash is an unknown outcome that is never sent again, and the server comes back", async () => {
  const broker = await startMoody({ temper: "strict" });
  const first = await broker.text("pid");
  expect(await broker.code("crash", {}, { id: "c" })).toBe("allowed outcome_unknown");
  expect(await broker.code("crash", {}, { id: "c" })).toBe("allowed outcome_unknown");
  await until(async () => (await broker.code("pid")) === "allowed");
  expect(await broker.text("pid")).not.toBe(first);
  expect(broker.heard("tools/call").filter(({ name }) => name === "crash")).toHaveLength(1);
  expect((await broker.admin.servers(false))[0].failure).toContain("code 7");
});

test("a cancellation reaches the server, and a changed entry takes effect", async () => {
  const broker = await startMoody();
  // The old server is ended with its last call, maybe before it reads that cancellation, so there are two.
  const ignored = ["i", "j"].map((id) => broker.code("ignore", {}, { id }));
  await until(() => broker.heard("tools/call").length === 2);
  const old = await broker.text("pid");
  broker.configure('env = { MOOD = "new" }');
  expect(await broker.text("env", { name: "MOOD" })).toBe("new");
  expect(isGone(old)).toBe(false);
  await broker.agent.cancel({ session: "s", call: "i" });
  await until(() => broker.heard("notifications/cancelled").length === 1);
  await broker.agent.cancel({ session: "s", call: "j" });
  expect(await Promise.all(ignored)).toEqual(["allowed cancelled", "allowed cancelled"]);
  await until(() => isGone(old));
});

test("a server that hangs holds up no decision, and is replaced", async () => {
  const broker = await startMoody({ more: 'timeout = "2s"', grants: grant("m.*") + grant("other") });
  const old = await broker.text("pid");
  const frozen = broker.code("freeze");
  expect(codeOf(await broker.decide("other", {}))).toBe("allowed");
  expect(await frozen).toBe("allowed outcome_unknown");
  expect(await broker.text("pid")).toMatch(/^\d+$/);
  expect(isGone(old)).toBe(true);
});

test("schemas and results that have no bound are refused, and error text raises the session", async () => {
  const broker = await startMoody();
  const slow = broker.code("pattern", { word: `${"a".repeat(60)}!` });
  expect(await broker.code("pattern", { word: "aaa" })).toBe("allowed");
  expect(await broker.code("loop")).toBe("denied invalid_arguments");
  expect(await broker.code("huge")).toBe("denied invalid_arguments");
  expect(await broker.code("huge", { mib: 10 })).toBe("allowed too_large");
  const failed = await broker.call("m.read", { file: "/none" }, { session: "e" });
  expect(failed).toMatchObject({ reason: "tool_failed", state: { untrusted: true } });
  expect(await broker.code("huge", { mib: 17 })).toBe("allowed outcome_unknown");
  expect(await slow).toBe("denied invalid_arguments");
  expect(broker.heard("tools/call").filter(({ name }) => name === "pattern")).toHaveLength(1);
});

test.each(["", 'sandbox = true\nwrite = "$WS"'])(
  "a killed broker leaves no process of a server %j",
  async (more) => {
    const broker = await startMoody({ ownProcess: true, more });
    expect(await broker.code("dig")).toBe("allowed");
    expect(processesWith(broker.workspace).length).toBeGreaterThanOrEqual(2);
    await broker.stop("SIGKILL");
    await until(() => processesWith(broker.workspace).length === 0);
  },
);

test("a server that cannot start fails its calls, and only the person is told why", async () => {
  const settings = `[[mcp]]\nname = "a"\ncommand = "no-such-program"
[[mcp]]\nname = "b"\ncommand = "cat"\nenv_files = { KEY = "no-such-key" }`;
  const broker = await startBroker({ settings, grants: grant("a.*") + grant("b.*") });
  for (const tool of ["a.x", "b.x"]) {
    const reply = await broker.call(tool, {});
    expect([reply.reason, reply.result.content.includes("no-such")]).toEqual(["server_unavailable", false]);
  }
  expect(await broker.admin.servers(false)).toMatchObject([
    { state: "failed", failure: expect.stringContaining("no-such-program") },
    { state: "failed", failure: expect.stringContaining("no-such-key") },
  ]);
});

test.each([
  [{ url: "http://example.com/mcp" }, "must start with https://"],
  [{ url: "https://me:key@example.com/mcp" }, "user name or password"],
  [{ url: "https://example.com/mcp", sandbox: true }, "only for a server with a command"],
  [{ command: "x", write: "/srv" }, "add sandbox = true"],
  [{ command: "x", name: "a.b" }, "letters and digits"],
  [{}, "add command or url"],
])("the entry %j is refused", (entry, words) => {
  expect(Settings.safeParse({ mcp: [{ name: "a", ...entry }] }).error.message).toContain(words);
});

test("a key goes to its server as a header, and is hidden when the server repeats it", async () => {
  const site = await openSite(
    (request, response) => response.writeHead(500).end(`bad ${request.headers.authorization}`),
    { secure: false },
  );
  const settings = `[[mcp]]\nname = "web"\nurl = "${site.url}/mcp"\nsecret_file = "key"`;
  const broker = await startBroker({ settings, grants: grant("web.*") });
  writeFileSync(join(broker.home.root, "key"), "a-key-that-stays-in");
  const reply = await broker.call("web.x", {});
  expect(reply.reason).toBe("server_unavailable");
  expect(site.seen[0].headers.authorization).toBe("Bearer a-key-that-stays-in");
  expect(JSON.stringify([reply, await broker.admin.servers(false), broker.logText()])).not.toContain(
    "a-key-that",
  );
});
