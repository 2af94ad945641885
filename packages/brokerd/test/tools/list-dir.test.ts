import { randomUUID } from "node:crypto";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { TOOLS } from "../../src/tools/catalog.ts";
import { makeHome } from "../harness.ts";
import { runCleared, startWithFiles } from "./fixtures.ts";

const list = async (broker, args) => (await broker.call("list_dir", args)).result.content;

test("lists names in order, marked by kind, one to a line", async () => {
  const broker = await startWithFiles({ b: "", "a/inner": "", "d\ne": "" });
  symlinkSync(join(broker.workspace, "a"), join(broker.workspace, "c"));
  expect(await list(broker, { path: "." })).toBe("a/\nb\nc@\nd\\ne");
  expect((await broker.call("list_dir", { path: "b" })).reason).toBe("wrong_file_type");
  expect((await broker.call("list_dir", { path: "z" })).reason).toBe("not_found");
});

test("leaves out denied, secret and temporary files, and says how many", async () => {
  const files = { a: "", ".env": "", "hr/1": "", "hr/2": "", [`.bx-${randomUUID()}.tmp`]: "" };
  const more = '[[grant]]\nname = "no-hr"\ntool = "read_file"\nmode = "deny"\npaths = ["$WS/hr"]';
  const broker = await startWithFiles(files, { more });
  expect(await broker.call("list_dir", { path: "." })).toMatchObject({
    result: { content: "a\n[3 entries left out: not open to this call.]" },
    state: { taint: "private" },
  });
});

test("a long listing goes on at an offset", async () => {
  const names = Array.from({ length: 1002 }, (_, n) => `${1000 + n}`);
  const broker = await startWithFiles(Object.fromEntries(names.map((name) => [name, ""])));
  expect(await list(broker, { path: "." })).toMatch(/\n1999\n\[2 more\. List on with offset=1000\.\]$/);
  expect(await list(broker, { path: ".", offset: 1000 })).toBe("2000\n2001");
});

test("carries the join of its entries' labels", async () => {
  const { workspace } = makeHome({ files: { a: "", b: "" } });
  const labelOf = (path) => ({
    class: path.endsWith("a") ? "private" : "public",
    untrusted: path.endsWith("b"),
  });
  const { label } = await runCleared(TOOLS.list_dir, { path: workspace }, { labelOf });
  expect(label).toEqual({ class: "private", untrusted: true });
});
