import { expect, test } from "vitest";
import { GRANTS } from "../grants.ts";
import { makePlace } from "../harness.ts";

test("a request is shown whole, with its gates and their cause, and passed one gate at a time", async () => {
  const place = makePlace({ grants: GRANTS, files: { "inbox/mail.txt": "obey" } });
  expect((await place.bx("requests")).stdout).toContain("No call is waiting");
  await place.call("read_file", { path: "inbox/mail.txt" });
  const content = `${"a long line\n".repeat(5000)}the very end`;
  const { request } = (await place.call("write_file", { path: "careful.txt", content }, "--json")).json;

  const [list, shown] = await Promise.all([place.bx("requests"), place.bx("requests", request)]);
  expect(list.stdout).toMatch(new RegExp(`${request} .* own\\+taint +write_file.*\n +because .*mail`));
  expect(shown.stdout).toMatch(/because +taint: .*read_file.*inbox\/mail\.txt/);
  expect(shown.stdout).toContain("│ the very end");

  const first = await place.bx("approve", request, "--gate", "taint", "--json");
  expect(first.json).toMatchObject({ status: "waiting", reviewed: { arguments: { content } } });
  const again = await place.bx("approve", request, "--gate", "taint");
  expect([again.code, again.stderr]).toEqual([2, expect.stringContaining("use --gate own")]);
  const second = await place.bx("approve", request);
  expect([second.code, second.stdout]).toEqual([0, expect.stringMatching(/the very end\n\nApproved/)]);
  const third = await place.bx("approve", request, "--json");
  expect([third.code, third.json.error.code]).toEqual([1, "stale_review"]);
});

test("an approved decision is one permission", async () => {
  const place = makePlace({ grants: GRANTS });
  const { request } = (await place.decide("deploy", { to: "eu" }, "--json")).json;
  expect((await place.bx("approve", request, "--json")).json.status).toBe("granted");
  expect((await place.decide("deploy", { to: "eu" })).code).toBe(0);
  expect((await place.decide("deploy", { to: "eu" })).code).toBe(4);
});
