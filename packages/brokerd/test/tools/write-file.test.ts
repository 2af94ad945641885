import { execFileSync } from "node:child_process";
import { chmodSync, chownSync, readdirSync, readFileSync, statSync, watch } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { isCredential } from "../../src/policy/credentials.ts";
import { Folder } from "../../src/tools/files/folder.ts";
import { replaceFile } from "../../src/tools/files/replace-file.ts";
import { makeHome } from "../harness.ts";
import { startWithFiles } from "./fixtures.ts";

test("makes missing folders, also for calls that race to make them", async () => {
  const broker = await startWithFiles();
  const names = ["1", "2", "3", "4"];
  await Promise.all(
    names.map((name) => broker.call("write_file", { path: `a/b/${name}`, content: `é${name}` })),
  );
  expect(readdirSync(join(broker.workspace, "a/b"))).toEqual(names);
  expect(readFileSync(join(broker.workspace, "a/b/3"), "utf8")).toBe("é3");
});

test("keeps the mode and owner of the file that it replaces", async () => {
  const broker = await startWithFiles();
  const path = broker.write("run.sh", "old");
  if (process.getuid() === 0) chownSync(path, 1234, 4321);
  chmodSync(path, 0o751);
  const { uid, gid, mode } = statSync(path);
  await broker.call("write_file", { path, content: "new" });
  expect(statSync(path)).toMatchObject({ uid, gid, mode });
  expect(readFileSync(path, "utf8")).toBe("new");
});

test("a reader sees the whole of one version", async () => {
  const versions = ["a", "b"].map((letter) => letter.repeat(200_000));
  const broker = await startWithFiles({ f: versions[0] });
  for (let round = 0; round < 10; round++) {
    const [, read] = await Promise.all([
      broker.call("write_file", { path: "f", content: versions[round % 2] }),
      broker.call("read_file", { path: "f" }),
    ]);
    expect(versions.includes(read.result.content)).toBe(true);
  }
});

test("replaces nothing but a regular file", async () => {
  const broker = await startWithFiles({ "dir/a": "" });
  execFileSync("mkfifo", [join(broker.workspace, "fifo")]);
  for (const path of ["dir", "fifo"]) {
    expect((await broker.call("write_file", { path, content: "x" })).reason).toBe("wrong_file_type");
  }
  expect(readdirSync(broker.workspace)).toEqual(["dir", "fifo"]);
});

test.each([
  ["cancelled", () => ({ signal: AbortSignal.abort() })],
  ["io_error", (before) => ({ signal: new AbortController().signal, basedOn: before })],
])("a write that ends as %s leaves the file and no temporary one", async (code, conditions) => {
  const place = makeHome();
  const before = statSync(place.write("f", "first"));
  const path = place.write("f", "another program's");
  using folder = Folder.open(place.workspace);
  const replaced = replaceFile(folder, "f", { content: Buffer.from("ours"), ...conditions(before) });
  await expect(replaced).rejects.toMatchObject({ code });
  expect(readdirSync(place.workspace)).toEqual(["f"]);
  expect(readFileSync(path, "utf8")).toBe("another program's");
});

test("the temporary copy of a credential is named like one", async () => {
  const broker = await startWithFiles({ ".env": "KEY=1" });
  const seen = [];
  const watcher = watch(broker.workspace, (_, name) => seen.push(name));
  onTestFinished(() => watcher.close());
  await broker.call("edit_file", { path: ".env", old: "1", new: "2" });
  await vi.waitUntil(() => seen.includes(".env"));
  expect([seen[0].startsWith(".bx-"), isCredential(`/${seen[0]}`)]).toEqual([true, true]);
});
