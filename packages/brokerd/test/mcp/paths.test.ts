import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startBroker } from "../harness.ts";
import { codeOf, entry, FILESYSTEM, grant } from "./servers.ts";

/** The filesystem server starts in the workspace, and serves the folder above it, which holds the home. */
async function startFiles(files = {}, grants = "") {
  const broker = await startBroker({ files, grants: grant("fs.*") + grants });
  broker.setSettings(entry("fs", [FILESYSTEM, ".."], `cwd = "${broker.workspace}"`));
  return Object.assign(broker, {
    at: (name) => join(broker.workspace, name),
    code: async (tool, args) => codeOf(await broker.call(`fs.${tool}`, args, { max_taint: "private" })),
  });
}

test("law 9: a relative path is judged from a folder that the server's args name relatively", async () => {
  const { code } = await startFiles();
  expect(await code("write_file", { path: "home/grants/more.toml", content: "" })).toBe(
    "denied protected_path",
  );
});
