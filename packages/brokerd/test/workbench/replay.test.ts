import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadDraft, logFilesAt, replayLog } from "../../src/workbench/index.ts";
import { moveClock, startBroker } from "../harness.ts";
import { entry, FILESYSTEM } from "../mcp/servers.ts";
import { connectGrant, openSite, SHELL, startPlace } from "../sandbox/place.ts";
import { grant } from "../team/team.ts";

const CLEAN = 'result = { class = "public", untrusted = false }';
const CAP = (limit) => `[[cap]]\nname = "c"\ntool = "pay"\nlimit = ${limit}\nper = "1h"\n`;

async function replay(broker, text = undefined, log = broker.home.audit) {
  const folder = text && join(broker.root, "draft");
  if (folder) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "a.toml"), text.replaceAll("$WS", broker.workspace));
  }
  return replayLog(await loadDraft(broker.home, folder), logFilesAt(log, broker.home));
}

const changes = ({ groups }) => groups.map(({ kind, tool, calls }) => `${kind} ${tool} ${calls}`);

test("the grants that were in force change nothing", async () => {
  const site = await openSite(
    (request, response) =>
      request.url === "/hop" ? response.writeHead(302, { location: "/end" }).end() : response.end("page"),
    { secure: false },
  );
  const other = await openSite();
  const grants = [
    SHELL,
    connectGrant(site, 'when_untrusted = "allow"'),
    grant("fetch", `hosts = ["${site.host}"]`),
    grant("pay", CLEAN) + CAP(1),
    grant("delegate") + grant("mail", 'vouch = ["to"]') + grant("post", `max_taint = "public"\n${CLEAN}`),
    grant("brief", `expires = ${new Date(Date.now() + 30 * 60_000).toISOString()}`),
  ].join("");
  const broker = await startPlace({ grants, files: { "a.txt": "a", "b.txt": "b" } });
  const as = (session) => ({ session });
  const approved = async (send, more = {}) => {
    await broker.review((await send()).request, more);
    return send();
  };

  await broker.decide("brief", {}, as("brief"));
  await broker.decide("pay", {}, as("pay"));
  await approved(() => broker.decide("pay", {}, as("pay")));
  await broker.review((await broker.decide("pay", { n: 3 }, as("pay"))).request, {
    verdict: "denied",
    reason: "no",
  });

  await broker.call("fetch", { url: `${site.url}/hop` }, as("web"));
  await approved(() => broker.call("fetch", { url: `${site.url}/hop?again` }, as("web")));
  await broker.call("write_file", { path: "new/note.txt", content: "x".repeat(5000) }, as("web"));
  await broker.admin.words({ session: "reader", text: "tell ana@example.com" });
  await broker.call("read_file", { path: "new/note.txt" }, as("reader"));
  await broker.decide("mail", { to: "ana@example.com" }, as("reader"));
  await approved(() => broker.decide("mail", { to: "bo@example.com" }, as("reader")), { remember: true });
  await broker.decide("mail", { to: "bo@example.com", n: 2 }, as("reader"));

  const { call } = await broker.decide("delegate", {}, as("parent"));
  const child = await broker.agent.child({ session: "parent", call });
  await broker.call("search", { path: ".", pattern: "x" }, as(child.session));
  await broker.agent.report({ session: "parent", call, content: "done" });
  await broker.decide("mail", { to: "cy@example.com" }, as("parent"));

  await broker.shell(`curl -s ${site.url} > got.txt; curl -s ${other.url}`);
  const opening = (await broker.admin.requests()).find(({ opens }) => opens);
  await broker.review(opening.id, { term: "once" });
  await broker.shell(`curl -s ${other.url}; curl -s ${other.url}`);
  await broker.call("read_file", { path: "got.txt" }, as("later"));
  await broker.decide("mail", { to: "cy@example.com" }, as("later"));

  symlinkSync("a.txt", join(broker.workspace, "token"));
  await broker.call("read_file", { path: "token" }, as("link"));
  await broker.decide("mail", { to: "cy@example.com" }, as("link"));
  await broker.decide("read_file", { path: "b.txt" }, as("caller"));
  await broker.decide("post", {}, as("caller"));
  moveClock(90);
  await broker.decide("pay", { n: 4 }, as("pay"));
  await broker.decide("brief", {}, as("brief"));
  await broker.stop();
  rmSync(broker.workspace, { recursive: true });

  const decisions = broker.events("decision");
  for (const key of ["hop", "origin", "caps", "vouched", "request"])
    expect(
      decisions.some((event) => event[key]),
      key,
    ).toBe(true);
  expect(decisions.some((event) => event.grant === `g${opening.id.slice(1)}`)).toBe(true);
  const report = await replay(broker);
  expect([report.groups, report.unjudged]).toEqual([[], {}]);
  expect(report.judged).toBeGreaterThan(25);
  const wider = await replay(broker, grants + connectGrant(other, 'when_untrusted = "allow"', "other"));
  expect(changes(wider)).toEqual(["passes connect 1", "no_longer_asks request_access 1"]);
}, 60_000);

test("labels follow files and children, and totals are counted again", async () => {
  const rest = SHELL + grant("mail", CLEAN) + grant("delegate") + grant("pay", CLEAN);
  const [trusting, wary] = [rest + grant("news", CLEAN) + CAP(5), rest + grant("news") + CAP(1)];
  const broker = await startBroker({ grants: trusting });
  async function work(session) {
    await broker.decide("news", {}, { session });
    await broker.call("write_file", { path: `${session}/n.txt`, content: "n" }, { session });
    const parent = { session: `${session}-parent` };
    const { call } = await broker.decide("delegate", {}, parent);
    const child = await broker.agent.child({ ...parent, call });
    await broker.call("search", { path: session, pattern: "n" }, { session: child.session });
    await broker.agent.report({ ...parent, call });
    await broker.decide("mail", {}, parent);
    await broker.decide("read_file", { path: `${session}/n.txt` }, { session: `${session}-reader` });
    await broker.decide("mail", {}, { session: `${session}-reader` });
  }
  await work("a");
  for (const n of [1, 2, 3]) await broker.decide("pay", { n }, { session: "p" });
  const stricter = await replay(broker, wary);
  expect([changes(stricter), stricter.approvals]).toEqual([
    ["asks mail 2", "asks pay 2"],
    { saved: 0, added: 4 },
  ]);

  broker.setGrants(wary);
  await work("b");
  expect(changes(await replay(broker, trusting))).toContain("no_longer_asks mail 2");
});

test("what newly passes comes first, with refusals and what cannot be judged", async () => {
  const broker = await startBroker({
    grants: grant("mail", `mode = "ask"\n${CLEAN}`) + grant("old", CLEAN) + grant("post", CLEAN),
  });
  await broker.decide("old", {});
  await broker.review((await broker.decide("mail", {})).request, { verdict: "denied", reason: "no" });
  await broker.decide("fresh", {});
  await broker.decide("post", { body: "x".repeat(5000) });
  const draft = grant("mail", CLEAN) + grant("fresh", CLEAN) + grant("post", 'args = { body = "x" }');
  const report = await replay(broker, draft);
  expect(changes(report)).toEqual(["passes fresh 1", "no_longer_asks mail 1", "denied old 1"]);
  expect([report.groups[1].refused, report.approvals.saved, report.unjudged]).toEqual([
    1,
    1,
    { abridged: 1, never_ran: 2 },
  ]);

  const saved = broker.write("log.jsonl", `\ufeff${broker.logText().replaceAll("\n", "\r\n")}{"seq":`);
  expect(await replay(broker, draft, saved)).toEqual(report);
  await expect(replay(broker, draft, broker.write("bad.jsonl", "hello"))).rejects.toThrow(
    /bad.jsonl: event 1/,
  );
  await expect(replay(broker, draft, broker.workspace)).rejects.toMatchObject({ code: "not_found" });
  await expect(replay(broker, "[[grant]]")).rejects.toMatchObject({ code: "grants_invalid" });
});

test("every path in a call to an MCP server is replayed, and a moved file keeps its label", async () => {
  const grants = grant("files", `paths = ["$WS"]\n${CLEAN}`, "fs.*") + grant("mail");
  const broker = await startBroker({ grants, files: { "a.txt": "a", ".env": "KEY=1" } });
  broker.setSettings(entry("fs", [FILESYSTEM, broker.root]));
  const at = (name) => join(broker.workspace, name);
  await broker.call("fs.read_multiple_files", { paths: [at("a.txt"), at("../out.txt")] });
  await broker.call("fs.move_file", { source: at(".env"), destination: at("plain.txt") });
  await broker.call("fs.read_text_file", { path: "plain.txt" }, { session: "other" });
  expect((await broker.decide("mail", {}, { session: "other" })).reason).toBe("taint_too_high");
  expect(await replay(broker)).toMatchObject({ judged: 4, groups: [] });
  expect(changes(await replay(broker, grants + grant("all", CLEAN, "fs.*")))).toEqual([
    "passes fs.read_multiple_files 1",
  ]);
});

test("an MCP call is replayed by all its paths after its server has gone, and in doubt if they were abridged", async () => {
  const grants = grant("files", `paths = ["$WS"]\n${CLEAN}`, "fs.*");
  const broker = await startBroker({ grants, files: { "a.txt": "a", "hr/pay.txt": "pay" } });
  broker.setSettings(entry("fs", [FILESYSTEM, broker.root]));
  const at = (name) => join(broker.workspace, name);
  await broker.call("fs.read_multiple_files", { paths: [at("a.txt"), at("../out.txt")] });
  await broker.call("fs.read_multiple_files", { paths: [at("a.txt"), at("hr/pay.txt")] });
  await broker.call("fs.read_multiple_files", { paths: Array(200).fill(at("a.txt")) });
  broker.setSettings("");
  expect(await replay(broker)).toMatchObject({ judged: 2, groups: [] });
  const closed = grants + grant("hr", 'paths = ["$WS/hr"]\nmode = "deny"', "read_file");
  expect((await replay(broker, closed)).groups).toMatchObject([{ tool: "fs.read_multiple_files", calls: 1 }]);
});
