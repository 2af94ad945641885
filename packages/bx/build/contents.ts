// dist/ keeps the chunks of earlier builds for a while, so each build records what is its own, and whose code is in it.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export interface Notice {
  readonly name: string;
  readonly version: string;
  /** The licence's SPDX name. */
  readonly identifier?: string;
  readonly text?: string;
}

export interface Contents {
  /** Relative to dist/. */
  readonly files: string[];
  readonly notices: Notice[];
}

const LEGAL_FILE = /licen[cs]e|^copying|^notice/i;
const PACKAGE_FOLDER = /^\/.*\/node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): Notice {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LEGAL_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
  return { name, version, identifier: license, text: texts.join("\n\n") };
}

/** One for each installed package that any of these files is part of. */
export function noticesOf(modules: readonly string[]): Notice[] {
  return [...new Set(modules.flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []))].map(noticeOf);
}

export function recordContents(dist: string, part: string, contents: Contents): void {
  const file = join(dist, "contents", `${part}.json`);
  mkdirSync(join(dist, "contents"), { recursive: true });
  writeFileSync(`${file}.${process.pid}`, JSON.stringify(contents));
  renameSync(`${file}.${process.pid}`, file);
}

export function readContents(dist: string): Contents {
  const folder = join(dist, "contents");
  if (!existsSync(join(folder, "page.json")))
    throw new Error(`${dist} is not built, or lacks the console's page; run ./dev pnpm build`);
  const parts: Contents[] = readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .map((name) => JSON.parse(readFileSync(join(folder, name), "utf8")));
  return {
    files: [...new Set(parts.flatMap(({ files }) => files))],
    notices: parts.flatMap(({ notices }) => notices),
  };
}
