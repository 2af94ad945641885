// Writes the package's tarball into the folder given, from the last build, and prints its path.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { assemble } from "./assemble.ts";

const ROOT = join(import.meta.dirname, "../../..");
const FOR_THE_CHECKOUT = ["scripts", "devDependencies", "packageManager"];

const destination = resolve(process.argv[2] ?? ".");
const manifest = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
for (const key of FOR_THE_CHECKOUT) delete manifest[key];

using stage = mkdtempDisposableSync(join(tmpdir(), "bx-pack-"));
writeFileSync(join(stage.path, "package.json"), `${JSON.stringify(manifest, undefined, 2)}\n`);
for (const name of ["README.md", "LICENSE", ...manifest.files].filter((name) => name !== "dist"))
  cpSync(join(ROOT, name), join(stage.path, name), { recursive: true });
assemble(stage.path);
mkdirSync(destination, { recursive: true });
const name = execFileSync("npm", ["pack", "--loglevel=error", "--pack-destination", destination], {
  cwd: stage.path,
  encoding: "utf8",
  // A Node that ./dev got has its npm beside it.
  env: { ...process.env, PATH: `${process.env.PATH}${delimiter}${dirname(process.execPath)}` },
});
console.log(join(destination, name.trim()));
