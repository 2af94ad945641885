// What the registries serve.
import { execFileSync } from "node:child_process";
import { hash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export type Pages = Map<string, string | Buffer>;

export function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, { mode: 0o600 });
  }
}

/** A package that exports its own name, in a registry under `/npm/`. */
export function addNpmPackage(pages: Pages, origin: string, scratch: string, name: string): void {
  const manifest = { name, version: "1.0.0" };
  writeFiles(scratch, {
    "package/package.json": JSON.stringify(manifest),
    "package/index.js": `module.exports = ${JSON.stringify(name)};`,
  });
  const tarball = execFileSync("tar", ["-czf", "-", "package"], { cwd: scratch });
  const path = `/npm/${name}/-/package.tgz`;
  const dist = { tarball: origin + path, integrity: `sha512-${hash("sha512", tarball, "base64")}` };
  const versions = { "1.0.0": { ...manifest, dist } };
  pages.set(path, tarball);
  pages.set(
    `/npm/${name.replace("/", "%2f")}`,
    JSON.stringify({ name, "dist-tags": { latest: "1.0.0" }, versions }),
  );
}

/** The wheel `ledger`, in an index whose files are on another host. */
export function addWheel(index: Pages, files: Pages, filesOrigin: string, scratch: string): void {
  const info = "ledger-1.0.dist-info";
  const wheel = "ledger-1.0-py3-none-any.whl";
  writeFiles(scratch, {
    "ledger.py": "TOTAL = 42\n",
    [`${info}/METADATA`]: "Metadata-Version: 2.1\nName: ledger\nVersion: 1.0\n",
    [`${info}/WHEEL`]: "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    [`${info}/RECORD`]: "",
  });
  execFileSync("python3", ["-m", "zipfile", "-c", wheel, "ledger.py", info], { cwd: scratch });
  files.set(`/packages/le/${wheel}`, readFileSync(join(scratch, wheel)));
  index.set("/simple/ledger/", `<a href="${filesOrigin}/packages/le/${wheel}">${wheel}</a>`);
  index.set("/simple/pip/", `<a href="${filesOrigin}/packages/pi/pip-1.0.tar.gz">pip-1.0.tar.gz</a>`);
}
