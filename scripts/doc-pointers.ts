// Fails if a message or a link in the docs points at a file or a heading that is not there.
import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

interface Pointer {
  readonly from: string;
  readonly file: string;
  readonly heading: string | undefined;
}

const read = (file: string): string => readFileSync(file, "utf8");
const prose = (file: string): string => read(file).replace(/^```.*?^```$/gms, "");

function headingsOf(file: string): string[] {
  return [...prose(file).matchAll(/^#+ (.+)$/gm)].map(([, title = ""]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

const pages = globSync(["*.md", "docs/*.md"]);
const links = pages.flatMap((from): Pointer[] =>
  [...prose(from).matchAll(/\]\(([^):#]*)(?:#([^)]*))?\)/g)].map(([, file, heading]) => ({
    from,
    file: file ? join(dirname(from), file) : from,
    heading,
  })),
);
// A pointer that is put together at run time cannot be checked, and shows here as an empty one.
const messages = [...globSync("packages/*/src/**/*.{ts,tsx}"), ...pages].flatMap((from): Pointer[] =>
  [...read(from).matchAll(/(docs\/[\w-]+\.md)(?:#([\w-]*))?/g)].map(([, file = "", heading]) => ({
    from,
    file,
    heading,
  })),
);
const broken = [...links, ...messages].filter(
  ({ file, heading }) => !existsSync(file) || (heading !== undefined && !headingsOf(file).includes(heading)),
);

for (const { from, file, heading } of broken)
  console.error(`${from}: there is no ${file}${heading === undefined ? "" : `#${heading}`}`);
console.log(`${links.length} links and ${messages.length} pointers, ${broken.length} broken`);
process.exitCode = broken.length > 0 || links.length === 0 || messages.length === 0 ? 1 : 0;
