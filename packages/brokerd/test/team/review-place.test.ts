import { reviewPlaceOf } from "@boxmaker/bxcore";
import { expect, test } from "vitest";
import { slowSite } from "../harness.ts";
import { startPlace } from "../sandbox/place.ts";
import { grant, startEnrolled } from "./team.ts";

test("a denied connection says that its host is opened at the team's console", async () => {
  const broker = await startEnrolled({}, startPlace);
  await broker.publish(1, grant("work", 'paths = ["$WS"]', "shell"));
  const { url } = await slowSite();
  const told = JSON.stringify(await broker.shell(`curl -s --noproxy '' ${url}`));
  expect(told).toMatch(/a review of r-\w+ at the team's console/);
  expect(told).not.toContain("bx approve");
});

test("a request needs both places while a gate or a quorum is the machine's own", () => {
  const mine = { gate: "own", need: 1, of: [] };
  const theirs = { ...mine, team: true };
  expect(reviewPlaceOf({ gates: ["own"], quorums: [mine] })).toBeUndefined();
  expect(reviewPlaceOf({ gates: ["own"], quorums: [theirs] })).toBe("console");
  expect(reviewPlaceOf({ gates: ["own"], quorums: [mine, theirs] })).toBe("both");
  expect(reviewPlaceOf({ gates: ["own", "taint"], quorums: [theirs] })).toBe("both");
});
