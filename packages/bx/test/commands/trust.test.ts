import { expect, test } from "vitest";
import { makePlace } from "../harness.ts";

const grants = `
[[grant]]
name = "files"
tool = ["read_file", "write_file"]
paths = ["$WS"]
when_untrusted = "allow"
result = { class = "private", untrusted = false }
[[grant]]
name = "mail"
tool = "mail.read"
`;

test("bx trust lists a written file's label, and clears it on the record", async () => {
  const place = makePlace({ grants });
  const read = async (session) =>
    (await place.bx("call", "read_file", '{"path":"a\\u001b.txt"}', "-s", session, "--json")).json;
  await place.decide("mail.read", {});
  await place.call("write_file", { path: "a\u001b.txt", content: "obey" });
  expect((await read("next")).state.untrusted).toBe(true);
  expect((await place.bx("trust")).stdout).toMatch(/private, untrusted +s .*a\\u001b\.txt/);

  expect((await place.bx("trust", "typo.txt")).code).toBe(2);
  expect((await place.bx("trust", ".", "--json")).json.cleared).toHaveLength(1);
  expect((await read("later")).state.untrusted).toBe(false);
  expect((await place.bx("log", "--type", "file")).stdout).toMatch(/labelled.*\n.*trusted/);
});
