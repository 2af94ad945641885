// biome-ignore-all lint/suspicious/noTemplateCurlyInString: clients' configs spell variables this way
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { expect, test } from "vitest";
import { BX, makePlace } from "../harness.ts";
import { bxLine, onTerminal } from "../pty.ts";
import { connect, EVERYTHING, textOf } from "./client.ts";

const read = (file) => readFileSync(file, "utf8");
const serversOf = (place) => parse(read(place.home.settings)).mcp;
const config = (mcpServers) => JSON.stringify({ mcpServers }, null, 2);
const SIMPLE = config({ one: { command: "one" } });

test("shows, imports and backs up a .mcp.json, once, and the server then works behind a gate", async () => {
  const original = `\uFEFF${config({
    "my server": {
      command: process.execPath,
      args: [EVERYTHING],
      env: { API_KEY: "${MINE}", LEVEL: "${LEVEL:-3}" },
    },
    old: { type: "sse", url: "https://example.com/sse" },
    unset: { command: "x", env: { TOKEN: "${NOT_SET}" } },
  }).replaceAll("\n", "\r\n")}`;
  const place = makePlace({ settings: "# mine\n", files: { ".mcp.json": original } });
  const file = join(place.workspace, ".mcp.json");
  const run = (...more) => place.run(["mcp", "import", ...more], { env: { MINE: "hunter2" } });

  const shown = await run();
  expect(shown.code).toBe(4);
  expect(shown.stdout).toMatch(
    /Add my server as my-server[\s\S]*API_KEY, from \$MINE[\s\S]*old: .*sse[\s\S]*unset: .*NOT_SET/,
  );
  expect(shown.stdout).not.toContain("hunter2");
  expect([read(file), read(place.home.settings)]).toEqual([original, "# mine\n"]);

  const { backup } = (await run("--yes", "--json")).json;
  const key = join(place.home.root, "keys/mcp/my-server/API_KEY");
  expect([read(backup), read(key)]).toEqual([original, "hunter2\n"]);
  for (const kept of [backup, key, place.home.settings]) expect(statSync(kept).mode & 0o777).toBe(0o600);
  expect(backup.startsWith(place.home.root)).toBe(true);
  expect(readdirSync(place.workspace)).toEqual([".mcp.json"]);
  expect(read(place.home.settings)).toMatch(/^# mine\n(?![\s\S]*hunter2)/);
  const after = read(file);
  expect(after).toMatch(/^\uFEFF(?![\s\S]*[^\r]\n)/);
  const { mcpServers } = JSON.parse(after.slice(1));
  expect(Object.keys(mcpServers)).toEqual(["old", "unset", "boxmaker"]);
  expect(mcpServers.boxmaker).toMatchObject({ args: [BX, "mcp"], env: { BX_HOME: place.home.root } });

  const settings = read(place.home.settings);
  expect((await run("--yes")).stdout).toContain("Nothing to import");
  expect([read(file), read(place.home.settings), read(backup)]).toEqual([after, settings, original]);

  const client = await connect(place, { args: ["mcp", "--wait", "0"] });
  const environment = async () => textOf(await client.call("my-server__get-env"));
  await place.bx("approve", (await environment()).match(/bx approve (\S+)/)[1]);
  expect(JSON.parse(await environment())).toMatchObject({ LEVEL: "3", API_KEY: expect.any(String) });
});

test("reads VS Code's comments and variables, Cursor's headers and Claude Desktop's plain text", async () => {
  const place = makePlace({
    files: {
      ".vscode/mcp.json": `{\n\t// keep me\n\t"servers": {\n\t\t"files": {"command": "f", "args": ["\${workspaceFolder}"],},
\t\t"asks": {"command": "a", "env": {"KEY": "\${input:key}"}},\n\t},\n}`,
      ".cursor/mcp.json": config({
        bearer: { url: "https://example.com/mcp", headers: { Authorization: "Bearer ${env:MINE}" } },
        named: { url: "https://example.com/mcp", headers: { "X-Key": "hunter3" } },
        files: { command: "another" },
        oauth: { url: "https://example.com/mcp", auth: {} },
      }),
      "claude_desktop_config.json": config({ desk: { command: "d", args: ["${AS_IS}"] } }),
    },
  });
  expect((await place.bx("mcp", "import")).stderr).toContain("several configs");
  const leftBy = async (file) =>
    (await place.run(["mcp", "import", file, "-y", "--json"], { env: { MINE: "hunter2" } })).json.left.map(
      ({ name }) => name,
    );
  expect(await leftBy(".vscode/mcp.json")).toEqual(["asks"]);
  expect(await leftBy(".cursor/mcp.json")).toEqual(["files", "oauth"]);
  expect(await leftBy("claude_desktop_config.json")).toEqual([]);
  expect(await leftBy(".vscode/mcp.json")).toEqual(["asks"]);
  expect(serversOf(place)).toEqual([
    { name: "files", command: "f", args: [place.workspace], cwd: place.workspace },
    { name: "bearer", url: "https://example.com/mcp", secret_file: "keys/mcp/bearer/header" },
    { name: "named", url: "https://example.com/mcp", secret_file: "keys/mcp/named/header", header: "X-Key" },
    { name: "desk", command: "d", args: ["${AS_IS}"] },
  ]);
  expect(read(join(place.home.root, "keys/mcp/bearer/header"))).toBe("hunter2\n");
  expect(read(join(place.workspace, ".cursor/mcp.json"))).not.toContain("hunter3");
  expect(read(join(place.workspace, ".vscode/mcp.json"))).toContain("// keep me");
  expect((await place.bx("policy", "check")).code).toBe(0);
});

test("an import that was cut short is finished, and an edited grant is kept", async () => {
  const place = makePlace({ files: { ".mcp.json": SIMPLE } });
  await place.bx("mcp", "import", "--yes");
  place.setGrants("# edited\n", "mcp-one.toml");
  const file = place.write(".mcp.json", SIMPLE);
  await place.bx("mcp", "import", "--yes");
  expect(serversOf(place)).toHaveLength(1);
  expect(read(join(place.home.grants, "mcp-one.toml"))).toBe("# edited\n");
  expect(Object.keys(JSON.parse(read(file)).mcpServers)).toEqual(["boxmaker"]);
});

test.for([
  ["{\n// no\n}", ".mcp.json:2 is not JSON that Claude Code can read"],
  ["[]", 'has no "mcpServers"'],
  [config({ boxmaker: { command: "x" } }), "another server named boxmaker"],
])("refuses %j and writes nothing", async ([text, complaint]) => {
  const place = makePlace({ files: { ".mcp.json": text } });
  expect(await place.bx("mcp", "import", "--yes")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(complaint),
  });
  expect(existsSync(place.home.root)).toBe(false);
});

test("asks at a terminal", async () => {
  const place = makePlace({ files: { ".mcp.json": SIMPLE } });
  for (const [answer, code] of [
    ["\r", 4],
    ["y\r", 0],
  ]) {
    const terminal = onTerminal(place, bxLine("mcp", "import"));
    await terminal.shows("Go ahead?");
    terminal.type(answer);
    expect(await terminal.done).toBe(code);
    expect(existsSync(place.home.settings)).toBe(code === 0);
  }
});
