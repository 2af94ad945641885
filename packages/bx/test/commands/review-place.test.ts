import { generateKeyPairSync } from "node:crypto";
import { LinkClient, signStatement, spellPublicKey, writeDurably } from "@boxmaker/servicekit";
import { expect, test } from "vitest";
import { makePlace } from "../harness.ts";

test("a request that only the team's console can pass does not suggest bx approve", async () => {
  const place = makePlace({ grants: '[[grant]]\nname = "mine"\ntool = "mine"\nmode = "ask"\n' });
  const { privateKey } = generateKeyPairSync("ed25519");
  const enrolment = {
    version: 1,
    console: "https://console.test",
    machine: "m0123456789abcdef",
    key: spellPublicKey(privateKey),
    servers: ["nats://nats.test"],
  };
  writeDurably(place.home.team.enrolment, JSON.stringify(enrolment));
  await place.decide("mine", {});
  const text =
    '[[grant]]\nname = "theirs"\ntool = "theirs"\nmode = "ask"\n\n[[grant]]\nname = "any"\ntool = "mine"\n';
  const revision = {
    purpose: "boxmaker revision 1",
    number: 1,
    text,
    by: "ana@corp.test",
    published: new Date().toISOString(),
  };
  await new LinkClient(place.home.linkSocket).loadRevision(signStatement(privateKey, revision));

  const { stdout } = await place.decide("theirs", {});
  const waiting = place.start(["decide", "theirs", "{}", "--session", "s", "--wait"]);
  await waiting.shows(/at the team's console/);
  expect(stdout).toMatch(/a review of r-\w+ at the team's console/);
  expect(stdout + waiting.stderr).not.toContain("bx approve");
  expect((await place.decide("mine", {})).stdout).toContain("bx approve r-");
});
