import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig, type UserConfig } from "tsdown";
import { noticesOf, recordContents } from "./build/contents.ts";
import { LEAN_OUTPUT, modulesOf, SELF_CONTAINED, vendorFilesFor } from "./build/options.ts";

/** A process that began before a rebuild may still ask for the chunks of its own build. */
const KEEP_OLD_CHUNKS_MS = 10 * 60_000;

function removeOldChunks(folder: string): void {
  if (!existsSync(folder)) return;
  for (const file of readdirSync(folder).map((name) => join(folder, name))) {
    const written = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - written > KEEP_OLD_CHUNKS_MS) rmSync(file, { force: true });
  }
}

function bundle(chunks: string, format: "cjs" | "esm", entry: Record<string, string>): UserConfig {
  return {
    ...SELF_CONTAINED,
    entry,
    format,
    outputOptions: {
      ...LEAN_OUTPUT,
      chunkFileNames: `${chunks}/[name]-[hash].${format === "cjs" ? "cjs" : "mjs"}`,
    },
    hooks: {
      "build:done"({ options: { outDir }, chunks: written }) {
        recordContents(outDir, basename(Object.keys(entry)[0] ?? chunks), {
          files: written.map(({ fileName }) => fileName),
          notices: noticesOf(modulesOf(written)),
        });
        removeOldChunks(join(outDir, chunks));
      },
    },
  };
}

const source = (specifier: string): string => fileURLToPath(import.meta.resolve(specifier));

const vendorFiles = vendorFilesFor(["x64", "arm64"]).map((file) => ({
  from: createRequire(source("@boxmaker/brokerd")).resolve(`#sandbox-vendor/${file}`),
  to: join("dist/vendor", dirname(file)),
}));

function filesUnder(folder: string, as: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(as, relative(folder, entry.parentPath), entry.name));
}

/** Hashed names never clash, so a console that began before a rebuild still finds its files. */
function copyPage(folder: string): void {
  const built = fileURLToPath(new URL("../console-web/dist", import.meta.url));
  if (!existsSync(built)) return;
  cpSync(built, folder, { recursive: true });
  removeOldChunks(join(folder, "assets"));
  recordContents(dirname(folder), "page", {
    files: filesUnder(built, "page").filter((file) => !file.startsWith("page/.vite/")),
    notices: JSON.parse(readFileSync(join(built, ".vite/licences.json"), "utf8")),
  });
}

export default defineConfig([
  // CommonJS, because starting Node's ES module loader costs more than all the rest of `bx decide`.
  bundle("cli", "cjs", { "cli/main": "src/main.ts" }),
  {
    ...bundle("bin", "cjs", { bx: "src/bin.ts" }),
    target: "es2015",
    plugins: [
      {
        name: "main",
        resolveId: (id) => (id === "./main.ts" ? { id: "./cli/main.cjs", external: true } : null),
      },
    ],
    outputOptions: { dynamicImportInCjs: false },
  },
  // One file for `import` and `require`, so that a program which does both has one class of each error.
  {
    ...bundle("library", "cjs", { library: "src/library/index.ts" }),
    dts: { generator: "oxc" },
    banner: { dts: '/// <reference lib="esnext.disposable" />' },
    outputOptions: { codeSplitting: false },
  },
  bundle("services", "esm", {
    brokerd: source("@boxmaker/brokerd/main"),
    "brokerd-worker": source("@boxmaker/brokerd/worker"),
    loopd: source("@boxmaker/loopd/main"),
    memoryd: source("@boxmaker/memoryd/main"),
  }),
  // On its own, so that the chunks which the other services load hold nothing of its libraries.
  {
    ...bundle("services", "esm", {
      "console-api": source("@boxmaker/console-api/main"),
      console: "src/console/open.ts",
    }),
    // Emscripten wrote PGlite's loader.
    checks: { eval: false },
    onSuccess({ outDir }) {
      copyPage(join(outDir, "page"));
      execFileSync(process.execPath, [source("@boxmaker/console-api/pack-pglite"), join(outDir, "pglite")]);
      const pglite = ["pglite.wasm", "pglite.data", "empty.tar.gz"].map((name) => join("pglite", name));
      const vendor = vendorFiles.map(({ from, to }) => join(relative("dist", to), basename(from)));
      recordContents(outDir, "copied", { files: [...pglite, ...vendor], notices: [] });
    },
  },
  // CommonJS, because importing node:http as an ES module loads all of Node's fetch, for a quarter of a worker's start.
  {
    ...bundle("services", "cjs", { "sandbox-worker": source("@boxmaker/brokerd/sandbox-worker") }),
    copy: vendorFiles,
  },
  // On its own, so that it shares no chunk: this one file is copied into each sandbox.
  bundle("services", "esm", { "sandbox-guest": source("@boxmaker/brokerd/sandbox-guest") }),
]);
