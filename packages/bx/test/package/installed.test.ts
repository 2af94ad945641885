import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import { basename, join, relative } from "node:path";
import { PRODUCT_VERSION } from "@boxmaker/bxcore";
import { afterAll, beforeAll, expect, test } from "vitest";
import { enter, startConsole } from "../console/embedded.ts";
import { makePlace } from "../harness.ts";
import { REPOSITORY, TSC } from "../library/project.ts";
import { SHELL_GRANT } from "../run/place.ts";
import { installInto } from "./installed.ts";

/** An install from git builds a clone. */
const INSTALL_LIMIT_MS = 20 * 60_000;
/** Emscripten's sockets, which PGlite does not open, and text that ajv writes into standalone code. */
const NEVER_LOADED = /^ws$|^ajv(-formats)?\/dist\//;

const root = realpathSync(mkdtempSync(join(tmpdir(), "bx-package-")));
let installed: Awaited<ReturnType<typeof installInto>>;
beforeAll(async () => {
  installed = await installInto(root);
}, INSTALL_LIMIT_MS);
afterAll(() => rmSync(root, { recursive: true, force: true }));

function placeWith({ bx }, grants = SHELL_GRANT) {
  const place = makePlace({ grants, command: [bx] });
  place.env.PATH = installed.PATH;
  return place;
}

test("it holds one build, its notices, and nothing of the checkout", () => {
  const { folder } = installed.global;
  const texts = new Map(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((file) => [relative(folder, file), readFileSync(file, "latin1")]),
  );
  const names = [...texts.keys()];
  const manifest = JSON.parse(texts.get("package.json"));
  expect(manifest).toMatchObject({ name: "boxmaker", version: PRODUCT_VERSION });
  expect(manifest.dependencies).toBeUndefined();
  expect(Object.keys(manifest.scripts ?? {}).filter((name) => name.endsWith("install"))).toEqual([]);
  expect(names.filter((name) => /\.map$|\.test\.|\.ts$|node_modules/.test(name))).toEqual([]);
  expect(names.filter((name) => texts.get(name).includes(`${REPOSITORY}/packages`))).toEqual([]);

  const code = names
    .filter((name) => /^dist\/.*\.([cm]?js|html|json)$/.test(name))
    .map((name) => texts.get(name));
  const named = new Set(code.flatMap((text) => text.match(/(?<=\/)[\w.-]+\.([cm]?js|css|svg)\b/g) ?? []));
  const chunks = names.filter((name) => /^dist\/(cli|services|page\/assets)\/.*js$/.test(name));
  expect(chunks.filter((name) => !named.has(basename(name)))).toEqual([]);

  // Law 9: in a project, any other name would be looked for in a node_modules that the agent can write.
  const asked = code.flatMap(
    (text) => text.match(/(?<=^[^*/\n]*\b(?:__)?require\(")[^".#][^"]*(?="\))/gm) ?? [],
  );
  expect([...new Set(asked)].filter((name) => !isBuiltin(name) && !NEVER_LOADED.test(name))).toEqual([]);

  for (const name of ["zod", "react", "@electric-sql/pglite", "@anthropic-ai/sandbox-runtime"])
    expect(texts.get("dist/THIRD-PARTY-NOTICES.txt")).toContain(`\n${name} `);
  expect(texts.get("dist/THIRD-PARTY-NOTICES.txt")).toContain("SHALL THE UNIVERSITY OF CALIFORNIA BE LIABLE");
  expect(texts.get("LICENSE")).toContain("Apache License");
});

test("the global bx plays the demo, serves the console and runs a sandbox", async () => {
  const place = placeWith(installed.global);
  const [demo, run, help, version, { url, link, stop }] = await Promise.all([
    place.bx("demo"),
    place.bx("run", "--", "true"),
    place.bx("team", "serve", "--help"),
    place.bx("--version"),
    startConsole(place),
  ]);
  for (const done of [demo, run, help]) expect(done).toMatchObject({ code: 0, stderr: "" });
  expect(version.stdout).toBe(`${PRODUCT_VERSION}\n`);
  const [script] = (await (await fetch(url)).text()).match(/\/assets\/[^"]+\.js/);
  expect((await fetch(url + script)).headers.get("content-type")).toContain("javascript");
  expect(await (await enter(link)).get("/api/requests")).toMatchObject({ http: 200 });
  expect((await stop()).code).toBe(0);
});

test("a project imports it with its types, and law 9 keeps its sandbox and tools off the installed code", async () => {
  const { project, local } = installed;
  const writing = '[[grant]]\nname = "write"\ntool = "write_file"\npaths = ["$WS"]\n';
  const place = placeWith(local, (SHELL_GRANT + writing).replaceAll("$WS", project));
  const inProject = { cwd: project, env: place.env, encoding: "utf8" } as const;
  writeFileSync(
    join(project, "main.ts"),
    `import { connect } from "boxmaker";
    const bx = connect({ session: "s" });
    const taint: "public" | "private" | "secret" = (await bx.state()).taint;
    // @ts-expect-error: the types are not \`any\`
    bx.absent;
    console.log(taint);
    bx.close();`,
  );
  const types = spawnSync(TSC, ["--noEmit", "--strict", "--module", "nodenext", "main.ts"], inProject);
  expect(types).toMatchObject({ status: 0, stdout: "" });
  expect(spawnSync(process.execPath, ["main.ts"], inProject)).toMatchObject({
    status: 0,
    stdout: "public\n",
  });

  for (const name of ["package.json", "dist/brokerd.mjs", "node_modules/new.js"]) {
    const written = await place.call("write_file", { path: join(local.folder, name), content: "" }, "--json");
    expect(written.json).toMatchObject({ outcome: "denied", reason: "protected_path" });
  }
  const changes = [
    "touch made node_modules/made",
    "touch node_modules/boxmaker/package.json",
    "touch node_modules/boxmaker/dist/made",
    "mv node_modules/boxmaker node_modules/moved",
    "mv node_modules moved",
  ];
  const script = changes.map((change) => `${change} && echo done || echo refused`).join("\n");
  const { stdout } = await place.run(["run", "--", "sh", "-c", script], { cwd: project });
  expect(stdout).toBe(`done\n${"refused\n".repeat(4)}`);
  expect(existsSync(join(project, "node_modules/made"))).toBe(true);
});

test("on too old a Node bx says so in one line, and a hook blocks", async () => {
  const place = placeWith(installed.global);
  const old = place.write("old.cjs", 'Object.defineProperty(process.versions, "node", { value: "22.9.0" });');
  const env = { NODE_OPTIONS: `--require "${old}"` };
  const stderr = expect.stringMatching(/^bx needs Node 24 or later[^\n]*\n$/);
  expect(await place.run(["status"], { env })).toMatchObject({ code: 1, stdout: "", stderr });
  expect(await place.run(["hook", "claude"], { env })).toMatchObject({ code: 2, stdout: "", stderr });
});
