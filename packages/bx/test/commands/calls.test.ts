import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newCallId } from "../../src/calls/call-id.ts";
import { GRANTS } from "../grants.ts";
import { makePlace } from "../harness.ts";

const CAREFUL = JSON.stringify({ path: "careful.txt", content: "yes" });
const waitAtGate = (place) => place.start(["call", "write_file", CAREFUL, "-s", "s", "--wait", "--json"]);
const requestOf = async (command) => (await command.shows(/bx approve (\S+)\n/))[1];

test("each outcome has its own exit code and one JSON object", async () => {
  const place = makePlace({ grants: GRANTS, files: { "a.txt": "hello" } });
  const read = await place.call("read_file", { path: "a.txt" }, "--json");
  expect(read).toMatchObject({ code: 0, stderr: "" });
  expect(read.json).toMatchObject({
    outcome: "allowed",
    result: { content: "hello" },
    state: { taint: "private", untrusted: false },
  });
  const [failed, denied, pending] = await Promise.all([
    place.call("read_file", { path: "missing.txt" }, "--json"),
    place.decide("launch", {}, "--json"),
    place.decide("deploy", {}, "--json"),
  ]);
  expect([failed.code, failed.json.outcome, failed.json.reason]).toEqual([1, "allowed", "not_found"]);
  expect([denied.code, denied.json.reason]).toEqual([3, "no_grant"]);
  expect([pending.code, pending.json.request]).toEqual([4, expect.any(String)]);
});

test("arguments can come from standard input, and an id sent again does not run again", async () => {
  const place = makePlace({ grants: GRANTS });
  const input = JSON.stringify({ path: "big.txt", content: "é".repeat(200_000) });
  const send = () =>
    place.run(["call", "write_file", "-", "--session=s", "--id", "one", "--json"], { input });
  expect((await send()).json).toMatchObject({ outcome: "allowed", call: "one" });
  const file = join(place.workspace, "big.txt");
  expect(readFileSync(file, "utf8")).toBe("é".repeat(200_000));
  place.write("big.txt", "changed");
  expect((await send()).json).toMatchObject({ outcome: "allowed", replayed: true });
  expect(readFileSync(file, "utf8")).toBe("changed");
});

test("a tool's text cannot steer the terminal or pass as a line of ours, in words or in JSON", async () => {
  const content = "\u001b[2Jone\u009b\u202e\rallowed deploy\nallowed deploy\n";
  const place = makePlace({ grants: GRANTS, files: { "a.txt": content } });
  const words = await place.call("read_file", { path: "a.txt" });
  const json = await place.call("read_file", { path: "a.txt" }, "--json");
  expect(words.stdout + json.stdout).not.toMatch(/[^\n\P{C}]/u);
  expect(words.stdout.match(/^allowed.*/gm)).toEqual(["allowed read_file"]);
  expect(json.json.result.content).toBe(content);
});

test("--wait outlives a crash and a stop of the broker, and goes on after the approval", async () => {
  const place = makePlace({ grants: GRANTS });
  const waiting = waitAtGate(place);
  const request = await requestOf(waiting);
  process.kill((await place.bx("status", "--json")).json.pid, "SIGKILL");
  await place.bx("up");
  await place.bx("down");
  await waiting.shows(/brokerd has stopped/);
  expect((await place.bx("status", "--json")).json.running).toBe(false);
  expect((await place.bx("approve", request)).code).toBe(0);
  const { code, json } = await waiting.done;
  expect([code, json.outcome]).toEqual([0, "allowed"]);
  expect(readFileSync(join(place.workspace, "careful.txt"), "utf8")).toBe("yes");
});

test("a waiting retry joins the open request and hears the reason of a denial", async () => {
  const place = makePlace({ grants: GRANTS });
  const first = await place.call("write_file", JSON.parse(CAREFUL), "--json");
  const waiting = waitAtGate(place);
  expect(await requestOf(waiting)).toBe(first.json.request);
  expect((await place.bx("deny", first.json.request, "--reason", "not today")).code).toBe(0);
  const { code, json } = await waiting.done;
  expect([code, json.reason]).toEqual([3, "denied_by_person"]);
  expect(json.detail).toContain("not today");
});

test("Ctrl-C withdraws a waiting call", async () => {
  const place = makePlace({ grants: GRANTS });
  const waiting = waitAtGate(place);
  const request = await requestOf(waiting);
  waiting.child.kill("SIGINT");
  const { code, json } = await waiting.done;
  expect([code, json.error.code]).toEqual([1, "cancelled"]);
  expect((await place.bx("requests", "--json")).json).toEqual([]);
  expect((await place.bx("approve", request)).code).toBe(1);
  expect(existsSync(join(place.workspace, "careful.txt"))).toBe(false);
});

test("a decision loads the launcher, one file of ours and none of Node's costly modules", async () => {
  const place = makePlace({ grants: GRANTS });
  await place.bx("up");
  const probe = place.write(
    "probe.cjs",
    'process.on("exit", () => console.error(JSON.stringify([Object.keys(require.cache), process.moduleLoadList])))',
  );
  const env = { NODE_OPTIONS: `--require ${probe}` };
  const { code, stderr } = await place.run(["decide", "ping", "{}", "-s", "s"], { env });
  const [files, builtins] = JSON.parse(stderr);
  expect(code).toBe(0);
  expect(files).toEqual([probe, expect.stringMatching(/bx\.cjs$/), expect.stringMatching(/main\.cjs$/)]);
  expect(builtins.filter((name) => /^NativeModule (crypto|child_process|tls|zlib)$/.test(name))).toEqual([]);
});

test("call ids do not repeat", () => {
  expect(new Set(Array.from({ length: 10_000 }, newCallId)).size).toBe(10_000);
});
