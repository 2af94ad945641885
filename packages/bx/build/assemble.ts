import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readContents } from "./contents.ts";
import { writeUpNotices } from "./notices.ts";

const BX = join(import.meta.dirname, "..");

/** Makes the package's dist/ in `folder` from the last build, which it only reads. */
export function assemble(folder: string): void {
  const [from, to] = [join(BX, "dist"), join(folder, "dist")];
  const { files, notices } = readContents(from);
  rmSync(to, { recursive: true, force: true });
  for (const file of files) cpSync(join(from, file), join(to, file));
  writeFileSync(join(to, "THIRD-PARTY-NOTICES.txt"), writeUpNotices(notices));
  // The bundles find one another through the nearest manifest, so the package's own need not repeat the list.
  const { imports } = JSON.parse(readFileSync(join(BX, "package.json"), "utf8"));
  const manifest = JSON.stringify({ imports }, undefined, 2).replaceAll('"./dist/', '"./');
  writeFileSync(join(to, "package.json"), `${manifest}\n`);
}

if (import.meta.main) assemble(join(BX, "../.."));
