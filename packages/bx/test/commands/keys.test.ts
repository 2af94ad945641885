import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makePlace } from "../harness.ts";

test("a key is private, is never overwritten, and prints a block that a grants file takes", async () => {
  const place = makePlace();
  const { stdout: block } = await place.bx("key", "new", "Ana");
  const file = join(place.home.root, "keys", "Ana.key");
  const pem = readFileSync(file, "utf8");
  expect([statSync(file).mode & 0o777, pem]).toEqual([0o600, expect.stringContaining("BEGIN PRIVATE KEY")]);
  place.setGrants(block);

  const [check, again, over, byName, byFile, list, junk] = await Promise.all([
    place.bx("policy", "check"),
    place.bx("key", "new", "ANA"),
    place.bx("key", "new", "bo", "--out", file),
    place.bx("key", "show", "ana"),
    place.bx("key", "show", file),
    place.bx("key", "list", "--json"),
    place.bx("key", "show", place.write("junk.key", "junk")),
  ]);
  expect([check.code, again.code, over.code, readFileSync(file, "utf8")]).toEqual([0, 2, 2, pem]);
  expect([byName.stdout, byFile.stdout]).toEqual([block, block]);
  expect(list.json).toEqual([{ name: "Ana", key: block.match(/ed25519:[\w-]+/)[0], file }]);
  expect([junk.code, junk.stderr]).toEqual([2, expect.stringContaining("not an Ed25519 private key")]);
});
