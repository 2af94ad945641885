import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig, type UserConfig } from "tsdown";

/** A process that began before a rebuild may still ask for the chunks of its own build. */
const KEEP_OLD_CHUNKS_MS = 10 * 60_000;

function removeOldChunks(folder: string): void {
  for (const file of readdirSync(folder).map((name) => join(folder, name))) {
    const written = statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - written > KEEP_OLD_CHUNKS_MS) rmSync(file, { force: true });
  }
}

function bundle(chunks: string, format: "cjs" | "esm", entry: Record<string, string>): UserConfig {
  return {
    entry,
    format,
    platform: "node",
    target: "node24",
    clean: false,
    dts: false,
    report: false,
    deps: { alwaysBundle: () => true, onlyBundle: false },
    checks: { legacyCjs: false },
    outputOptions: { chunkFileNames: `${chunks}/[name]-[hash].${format === "cjs" ? "cjs" : "mjs"}` },
    hooks: { "build:done": ({ options }) => removeOldChunks(join(options.outDir, chunks)) },
  };
}

const source = (specifier: string): string => fileURLToPath(import.meta.resolve(specifier));

/** What the sandbox library runs besides JavaScript. */
const vendorFiles = [
  "seccomp/x64/apply-seccomp",
  "seccomp/arm64/apply-seccomp",
  "java-proxy-agent/srt-proxy-agent.jar",
].map((file) => ({
  from: createRequire(source("@boxmaker/brokerd")).resolve(`#sandbox-vendor/${file}`),
  to: join("dist/vendor", dirname(file)),
}));

/** Hashed names never clash, so a console that began before a rebuild still finds its files. */
function copyPage(folder: string): void {
  const built = fileURLToPath(new URL("../console-web/dist", import.meta.url));
  if (!existsSync(built)) return;
  cpSync(built, folder, { recursive: true });
  removeOldChunks(join(folder, "assets"));
}

export default defineConfig([
  // CommonJS, because starting Node's ES module loader costs more than all the rest of `bx decide`.
  bundle("cli", "cjs", { bx: "src/main.ts" }),
  // One file for `import` and `require`, so that a program which does both has one class of each error.
  {
    ...bundle("library", "cjs", { library: "src/library/index.ts" }),
    dts: { generator: "oxc" },
    banner: { dts: '/// <reference lib="esnext.disposable" />' },
    outputOptions: { codeSplitting: false },
    hooks: {},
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
    },
  },
  {
    ...bundle("services", "esm", { "sandbox-worker": source("@boxmaker/brokerd/sandbox-worker") }),
    copy: vendorFiles,
  },
  // On its own, so that it shares no chunk: this one file is copied into each sandbox.
  bundle("services", "esm", { "sandbox-guest": source("@boxmaker/brokerd/sandbox-guest") }),
]);
