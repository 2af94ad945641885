import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { GRANTS } from "../grants.ts";
import { makePlace } from "../harness.ts";

const eventsOf = ({ stdout }) =>
  stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
const segmentOf = ({ home }) =>
  join(
    home.audit,
    readdirSync(home.audit).find((name) => name.endsWith(".jsonl")),
  );

test("log, session and why trace a denial to the read that caused it", async () => {
  const place = makePlace({ grants: GRANTS, files: { ".env": "KEY=1" } });
  await place.call("read_file", { path: ".env" }, "--id", "peek");
  await place.decide("ping", { "\u001b[2J": "\nallowed" }, "--id", "leak");
  const [all, denied, newest, future, words, why, list, session] = await Promise.all([
    place.bx("log", "--json"),
    place.bx("log", "--json", "--outcome", "denied", "--session", "s", "--since", "1h"),
    place.bx("log", "--json", "-n", "1"),
    place.bx("log", "--since", "2999-01-01"),
    place.bx("log"),
    place.bx("why", "leak"),
    place.bx("session", "list"),
    place.bx("session", "show", "s", "--json"),
  ]);
  expect(all.stdout).toBe(readFileSync(segmentOf(place), "utf8"));
  expect(eventsOf(denied)).toMatchObject([{ call: "leak", reason: "taint_too_high" }]);
  expect(newest.stdout).toBe(denied.stdout);
  expect(future).toMatchObject({ code: 0, stdout: "", stderr: "No event matches.\n" });
  expect(words.stdout.trimEnd().split("\n")).toHaveLength(eventsOf(all).length);
  expect(words.stdout + why.stdout).not.toContain("\u001b");
  expect(why.stdout).toMatch(/Grants that matched\n +ping .*test\.toml/);
  expect(why.stdout).toMatch(/to secret, trusted +by read_file ".*\.env" \(call peek\)/);
  expect(why.stdout).toMatch(/What to do\n +Start a new session/);
  expect(list.stdout).toMatch(/^s +secret, trusted +2 /m);
  expect(session.json).toMatchObject({ taint: "secret", raised_by: [{ call: "peek" }] });
});

test("session list gives pages, the most recent first, and says how to go on", async () => {
  const place = makePlace({ grants: GRANTS });
  for (const session of ["a", "b"]) await place.bx("decide", "ping", "{}", "--session", session);
  const [first, second] = await Promise.all([
    place.bx("session", "list", "--limit", "1"),
    place.bx("session", "list", "--offset", "1", "--json"),
  ]);
  expect(first.stdout).toMatch(/^SESSION.*\nb .*\n$/);
  expect(first.stderr).toContain("--offset 1");
  expect(second.json).toMatchObject([{ session: "a" }]);
});

test("--follow shows each event once across a restart, and ends quietly when its reader goes", async () => {
  const place = makePlace({ grants: GRANTS });
  await place.decide("ping", {}, "--id", "before");
  const following = place.start(["log", "--follow", "--json", "--type", "decision"]);
  await following.shows(/"before"/);
  await place.bx("down");
  await following.shows(/brokerd has stopped/);
  await place.decide("ping", {}, "--id", "after");
  await following.shows(/"after".*\n/);
  expect(eventsOf(following).map(({ call }) => call)).toEqual(["before", "after"]);

  following.child.stdout.destroy();
  await place.decide("ping", {});
  const { code, stderr } = await following.done;
  expect([code, stderr]).toEqual([0, expect.not.stringContaining("EPIPE")]);
});

test("verify finds a changed line and a head that the log lacks, and repair makes sessions strictest", async () => {
  const place = makePlace({ grants: GRANTS });
  for (const id of ["one", "two", "three"]) await place.decide("ping", {}, "--id", id);
  const { ok, head } = (await place.bx("audit", "verify", "--json")).json;
  expect(ok).toBe(true);
  const [kept, foreign, needless] = await Promise.all([
    place.bx("audit", "verify", "--head", head.sha256, "--head", `${head.seq}:${head.sha256}`),
    place.bx("audit", "verify", "--head", "a".repeat(64)),
    place.bx("audit", "repair", "--json"),
  ]);
  expect([kept.code, foreign.code, needless.json]).toEqual([0, 1, { repaired: false }]);

  const segment = segmentOf(place);
  writeFileSync(segment, readFileSync(segment, "utf8").replace('"two"', '"owt"'));
  const [damaged, doctor] = await Promise.all([place.bx("audit", "verify"), place.bx("doctor")]);
  expect([damaged.code, damaged.stdout]).toEqual([1, expect.stringContaining("runbook.md#log-damaged")]);
  expect([doctor.code, doctor.stdout]).toEqual([1, expect.stringMatching(/^fail +log /m)]);
  expect((await place.bx("audit", "repair", "--json")).json).toMatchObject({ repaired: true, sessions: 1 });
  expect((await place.bx("audit", "verify")).code).toBe(0);
  const session = await place.bx("session", "show", "s", "--json");
  expect(session.json).toMatchObject({ taint: "secret", untrusted: true });
});
