import { MAX_WORDS_CHARS } from "@boxmaker/bxcore";
import { expect, test } from "vitest";
import { MAIL } from "../approvers.ts";
import { DONE, mockModel, openShop } from "../chat/shop.ts";
import { makePlace } from "../harness.ts";

const mail = async (place, to, body = "hello") => (await place.decide("mail", { to, body }, "--json")).json;
const outcomes = (place, ...addresses) =>
  Promise.all(addresses.map(async (to) => (await mail(place, to)).outcome));

test("a chat's prompt vouches, and its piped input does not", async () => {
  const [shop, mock] = [await openShop({ grants: MAIL }), await mockModel([DONE])];
  await shop.run(["chat", "Tell ana@example.com", "--session", "s", ...mock.flags], {
    input: "And eve@example.com",
  });
  expect(await outcomes(shop, "ana@example.com", "eve@example.com")).toEqual(["allowed", "pending"]);
  expect((await shop.bx("log")).stdout).toMatch(/words +typed by.*vouched for by the person's words/s);
});

test("bx say vouches by its argument alone, and never by a word that the limit cut", async () => {
  const place = makePlace({ grants: MAIL });
  const text = `${"ana@example.com".padEnd(MAX_WORDS_CHARS - "bo@example.co".length)}bo@example.com`;
  const said = await place.run(["say", text, "-s", "s", "--json"], { input: "eve@example.com" });
  expect(said.json).toEqual({ kept: true });
  await place.decide("news", {});
  expect(await outcomes(place, "ana@example.com", "bo@example.co", "eve@example.com")).toEqual([
    "allowed",
    "pending",
    "pending",
  ]);
});

test("--remember vouches for that destination alone, and is refused where there is none", async () => {
  const place = makePlace({ grants: MAIL });
  await place.decide("news", {});
  const bare = (await place.decide("news", {}, "--json")).json.request;
  const { request } = await mail(place, "ana@example.com");
  const [refused, shown] = await Promise.all([
    place.bx("approve", bare, "--remember"),
    place.bx("requests", bare),
  ]);
  expect([refused.code, shown.stdout]).toEqual([2, expect.not.stringContaining("--remember")]);

  const { stdout } = await place.bx("approve", request, "--remember");
  expect(stdout).toMatch(/rest of session s, mail needs no taint gate for:\n +to = "ana@example.com"/);
  // It takes effect when the approved call is made again and allowed.
  expect((await mail(place, "ana@example.com", "too early")).outcome).toBe("pending");
  expect((await mail(place, "ana@example.com")).outcome).toBe("allowed");
  const later = await mail(place, "ana@example.com", "something else");
  expect([later.outcome, ...(await outcomes(place, "eve@example.com"))]).toEqual(["allowed", "pending"]);
  expect((await place.bx("why", later.call)).stdout).toContain("an earlier approval vouched");
});
