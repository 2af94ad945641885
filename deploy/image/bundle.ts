// usage: bundle.ts NAME FOLDER. Writes one program and all that it loads, so that its image needs no node_modules.
import { cpSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "tsdown";
import { noticesOf } from "../../packages/bx/build/contents.ts";
import { writeUpNotices } from "../../packages/bx/build/notices.ts";
import { LEAN_OUTPUT, modulesOf, SELF_CONTAINED, vendorFilesFor } from "../../packages/bx/build/options.ts";

const HELPERS: Readonly<Record<string, readonly string[]>> = {
  brokerd: ["brokerd-worker", "sandbox-worker", "sandbox-guest"],
};

const [name, outDir] = process.argv.slice(2);
if (!name || !outDir) throw new Error("usage: bundle.ts NAME FOLDER");
const folder = join(import.meta.dirname, "../../packages", name);
const { resolve } = createRequire(join(folder, "package.json"));
const modules: string[] = [];

/** Each entry is one file: the guest is copied into sandboxes alone. */
async function bundle(entry: string, source: string): Promise<void> {
  await build({
    ...SELF_CONTAINED,
    config: false,
    cwd: folder,
    entry: { [entry]: source },
    outDir: outDir as string,
    format: "esm",
    outputOptions: { ...LEAN_OUTPUT, codeSplitting: false },
    hooks: {
      "build:done"({ chunks }) {
        modules.push(...modulesOf(chunks));
      },
    },
  });
}

await bundle("main", join(folder, "src/main.ts"));
const imports: Record<string, string> = {};
for (const helper of HELPERS[name] ?? []) {
  await bundle(helper, resolve(`#${helper}`));
  imports[`#${helper}`] = `./${helper}.mjs`;
}
if (name === "brokerd") {
  for (const file of vendorFilesFor([process.arch]))
    cpSync(resolve(`#sandbox-vendor/${file}`), join(outDir, "vendor", file));
  imports["#sandbox-vendor/*"] = "./vendor/*";
}
writeFileSync(join(outDir, "package.json"), JSON.stringify({ private: true, imports }));
writeFileSync(join(outDir, "THIRD-PARTY-NOTICES.txt"), writeUpNotices(noticesOf(modules)));
