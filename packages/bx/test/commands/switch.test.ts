import { expect, test } from "vitest";
import { GRANTS } from "../grants.ts";
import { makePlace } from "../harness.ts";

test("a stop denies what waits, outlasts bx down, and is lifted only by its own resume", async () => {
  const place = makePlace({ grants: GRANTS });
  const waiting = place.start(["decide", "deploy", "{}", "-s", "s", "--wait", "--json"]);
  await waiting.shows(/bx approve/);
  expect((await place.bx("stop", "--json")).json.denied).toBe(1);
  const { reason, call } = (await waiting.done).json;
  expect(reason).toBe("stopped");
  await place.bx("stop", "-s", "s");
  await place.bx("down");

  expect((await place.decide("ping", {}, "--json")).json.reason).toBe("stopped");
  const [status, doctor, why] = await Promise.all([
    place.bx("status"),
    place.bx("doctor"),
    place.bx("why", call),
  ]);
  expect(status.stdout).toMatch(/denies every call.*everything, by.*bx resume --session s/s);
  expect(doctor.stdout).toMatch(/warn +broker +stopped: everything/);
  expect(why.stdout).toContain("bx resume");

  expect((await place.bx("resume")).stdout).toMatch(/Lifted.*still stopped +session s/s);
  expect((await place.decide("ping", {})).code).toBe(3);
  expect((await place.bx("resume", "-s", "s")).stdout).toContain("No stop remains");
  expect((await place.decide("ping", {})).code).toBe(0);
  expect((await place.bx("log", "--type", "switch")).stdout).toMatch(
    /stopped +everything.*resumed +session s/s,
  );
});

test("bx stop works with the broker down and the grants broken, and starts nothing else", async () => {
  const place = makePlace({ grants: "[[grant" });
  expect((await place.bx("stop")).code).toBe(0);
  place.setGrants(GRANTS);
  expect((await place.decide("ping", {}, "--json")).json.reason).toBe("stopped");
  expect((await place.bx("status", "--json")).json.services.loopd).toBeNull();
});

test("a mistyped session is pointed out", async () => {
  const place = makePlace({ grants: GRANTS });
  await place.bx("decide", "ping", "{}", "-s", "billing");
  const [stop, resume] = await Promise.all([
    place.bx("stop", "-s", "biling"),
    place.bx("resume", "-s", "billingg"),
  ]);
  expect([stop.code, stop.stderr]).toEqual([0, expect.stringContaining('did you mean "billing"')]);
  expect([resume.code, resume.stderr]).toEqual([2, expect.stringContaining('did you mean "billing"')]);
});
