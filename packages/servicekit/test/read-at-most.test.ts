import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readAtMost } from "../src/read-at-most.ts";

test("a file is read whole up to the limit, and refused past it, even if it never ends", async () => {
  const own = readFileSync(import.meta.filename);
  expect(await readAtMost(import.meta.filename, own.length)).toEqual(own);
  for (const file of [import.meta.filename, "/dev/zero"])
    await expect(readAtMost(file, own.length - 1)).rejects.toMatchObject({ code: "too_large" });
});
