import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { makePlace } from "../harness.ts";

test("doctor tells sound hooks from those that are stale, switched off or installed twice", async () => {
  const place = makePlace();
  const install = async (...args) => (await place.bx("hook", "install", ...args, "--json")).json.file;
  const edit = (file, from, to) => writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
  const [own, local, codex] = await Promise.all([
    install("claude", "--wait", "3"),
    install("claude", "--project"),
    install("codex"),
  ]);
  edit(local, "{", '{"disableAllHooks": true,');
  edit(codex, "BX_HOME=", "BX_HOME=/moved");
  const { checks } = (await place.bx("doctor", "--json")).json;
  expect(checks.filter(({ name }) => name === "hooks")).toMatchObject([
    { status: "ok", detail: own },
    { status: "warn", fix: expect.stringContaining("disableAllHooks") },
    { status: "warn", fix: "run bx hook uninstall claude --project" },
    { status: "warn", fix: "run bx hook install codex" },
  ]);
});
