import { generateKeyPairSync } from "node:crypto";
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

test("a name in another Unicode form is judged as the file that the server would open", async () => {
  const { at, code, home } = await startFiles(
    { "r\u00e9sum\u00e9s/a.txt": "a", API_KEY: "k", "\u00e9t\u00e9.txt": "summer" },
    grant("read_file", 'paths = ["$WS/r\u00e9sum\u00e9s"]\nmode = "deny"'),
  );
  symlinkSync(home.root, at("caf\u00e9"));
  const read = (name) => code("read_text_file", { path: at(name) });
  expect(await read("re\u0301sume\u0301s/a.txt")).toBe("denied denied_by_grant");
  expect(await read("API_\u212aEY")).toBe("denied taint_too_high");
  expect(await read("cafe\u0301/brokerd.toml")).toBe("denied protected_path");
  expect(await read("e\u0301te\u0301.txt")).toBe("allowed");
});

test("moving a folder takes nothing out of a grant's reach, or into a protected place", async () => {
  const { at, code } = await startFiles(
    {
      "docs/hr/pay.txt": "pay",
      "a/.config/gh/hosts.yml": "token",
      "b/.config/fish/config.fish": "",
      "stage/autostart/run.desktop": "",
      "plain/.env": "KEY=1",
    },
    grant("read_file", 'paths = ["$WS/docs/hr"]\nmode = "deny"'),
  );
  const move = (from, to) => code("move_file", { source: at(from), destination: at(to) });
  expect(await move("docs", "open")).toBe("denied denied_by_grant");
  expect(await move("a/.config", "open")).toBe("denied taint_too_high");
  expect(await move("b/.config", "open")).toBe("denied protected_path");
  expect(await move("stage", ".config")).toBe("denied protected_path");
  expect(await move("plain", "open")).toBe("allowed");
  expect(existsSync(at("open/.env"))).toBe(true);
});

test("law 3: a private key in a server's result makes the session secret, as text or as bytes", async () => {
  const key = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });
  const broker = await startFiles({ "notes.txt": key });
  for (const tool of ["read_text_file", "read_media_file"]) {
    const { state } = await broker.call(`fs.${tool}`, { path: broker.at("notes.txt") }, { session: tool });
    expect(state.taint, tool).toBe("secret");
  }
});
