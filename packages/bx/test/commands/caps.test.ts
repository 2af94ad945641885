import { expect, test } from "vitest";
import { makePlace } from "../harness.ts";

const GRANTS = `
[[grant]]
name = "refund"
tool = "refund"
result = { class = "public", untrusted = false }

[[cap]]
name = "day"
tool = "refund"
amount = "amount"
currency = "USD"
limit = "100.00"
per = "24h"

[[cap]]
name = "once"
tool = "refund"
limit = 1
per = "session"
key = "customer"
action = "refuse"
`;

test("bx caps shows what is used and left, and a cap that fires is named as the reason", async () => {
  const place = makePlace({ grants: GRANTS });
  expect((await place.decide("refund", { amount: "60.50", customer: "ana" })).code).toBe(0);
  const [caps, gated, refused] = await Promise.all([
    place.bx("caps"),
    place.decide("refund", { amount: 40, customer: "bo" }, "--json"),
    place.decide("refund", { amount: 1, customer: "ana" }, "--json"),
  ]);
  expect(caps.stdout).toMatch(/day: 100\.00 USD in any 24h.*\n +60\.50 USD used +39\.50 USD left/);
  expect(caps.stdout).toMatch(/1 call used +0 calls left +session s +customer "ana"/);

  const [request, why, log] = await Promise.all([
    place.bx("requests", gated.json.request),
    place.bx("why", refused.json.call),
    place.bx("log"),
  ]);
  expect(request.stdout).toMatch(/because +own: cap day: .*100\.50 USD/);
  expect(why.stdout).toMatch(/cap_exceeded.*The cap once refuses it.*bx caps/s);
  expect(log.stdout).toMatch(/reasons +refund +cap day/);
});
