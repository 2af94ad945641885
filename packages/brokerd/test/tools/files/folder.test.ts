import { readdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { TOOLS } from "../../../src/tools/catalog.ts";
import { BY_PATH, SYSTEM_ANCHOR } from "../../../src/tools/files/anchor.ts";
import { Folder } from "../../../src/tools/files/folder.ts";
import { replaceFile } from "../../../src/tools/files/replace-file.ts";
import { makeHome } from "../../harness.ts";
import { runCleared } from "../fixtures.ts";

/** `shop/a/b/f` has a twin at `outside/a/b/f`. `swap` turns one component into a link to its twin. */
function twins() {
  const { root, workspace } = makeHome({ files: { "a/b/f": "inside", "../outside/a/b/f": "outside" } });
  const outside = join(root, "outside");
  return {
    at: (path) => join(workspace, path),
    swap(part, target = part) {
      renameSync(join(workspace, part), join(root, "moved"));
      symlinkSync(join(outside, target), join(workspace, part));
    },
    expectUntouched() {
      expect(readdirSync(outside, { recursive: true })).toEqual(["a", "a/b", "a/b/f"]);
      expect(readFileSync(join(outside, "a/b/f"), "utf8")).toBe("outside");
    },
  };
}

const CALLS = [
  ["read_file", "a/b/f", {}],
  ["read_file", "a/b/missing", {}],
  ["write_file", "a/b/f", { content: "x" }],
  ["write_file", "a/b/new/folders/f", { content: "x" }],
  ["edit_file", "a/b/f", { old: "side", new: "x" }],
  ["search", "a/b/f", { pattern: "side" }],
  ["search", "a/b", { pattern: "side" }],
  ["list_dir", "a/b", {}],
];

describe.each([
  ["a", "a"],
  ["a", "dangling"],
  ["a/b", "a/b"],
  ["a/b/f", "a/b/f"],
  ["a/b/f", "dangling"],
])("after %s becomes a symlink to %s", (part, target) => {
  const affected = CALLS.filter(([, path]) => path.startsWith(part));
  test.each(affected)("%s of %s is refused and has no effect", async (tool, path, args) => {
    const place = twins();
    place.swap(part, target);
    const outcome = await runCleared(TOOLS[tool], { path: place.at(path), ...args });
    expect(outcome).toEqual({ refused: "path_changed", detail: expect.not.stringContaining("outside") });
    place.expectUntouched();
  });
});

test("a write through a folder that is swapped once open lands nowhere", async () => {
  const place = twins();
  using folder = Folder.open(place.at("a/b"));
  place.swap("a");
  const replaced = replaceFile(folder, "f", {
    content: Buffer.from("x"),
    signal: new AbortController().signal,
  });
  await expect(replaced).rejects.toMatchObject({ code: "path_changed" });
  place.expectUntouched();
});

describe.each([
  ["this system's way", SYSTEM_ANCHOR],
  ["without /proc", BY_PATH],
])("%s", (_name, anchor) => {
  const changed = expect.objectContaining({ code: "path_changed" });

  test("makes, writes and reads a path that stays put", async () => {
    using folder = await Folder.make(twins().at("a/c/d"), anchor);
    await replaceFile(folder, "f", { content: Buffer.from("x"), signal: new AbortController().signal });
    using file = folder.openFile("f");
    expect(readFileSync(file.fd, "utf8")).toBe("x");
  });

  test("sees a swap from before or after the folder was opened", async () => {
    const place = twins();
    using folder = Folder.open(place.at("a/b"), anchor);
    place.swap("a");
    expect(() => folder.check()).toThrow(changed);
    await expect(Folder.make(place.at("a/b/c"), anchor)).rejects.toEqual(changed);
    place.expectUntouched();
  });

  test("opens the root", () => {
    using root = Folder.open("/", anchor);
    using same = root.openFolder(".");
    expect(same.pathOf("a")).toBe("/a");
  });
});
