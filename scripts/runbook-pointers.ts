// Fails if a message or a doc points at a heading that docs/runbook.md lacks.
import { globSync, readFileSync } from "node:fs";

const headings = new Set(
  [...readFileSync("docs/runbook.md", "utf8").matchAll(/^#+ (.+)$/gm)].map(([, title = ""]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  ),
);

// A pointer that is put together at run time cannot be checked, and shows here as an empty one.
const pointers = globSync(["packages/*/src/**/*.ts", "docs/*.md", "README.md"]).flatMap((file) =>
  [...readFileSync(file, "utf8").matchAll(/runbook\.md#([\w-]*)/g)].map(([, heading = ""]) => ({
    file,
    heading,
  })),
);
const broken = pointers.filter(({ heading }) => !headings.has(heading));

for (const { file, heading } of broken)
  console.error(`${file}: docs/runbook.md has no heading "#${heading}"`);
console.log(`${pointers.length} runbook pointers, ${broken.length} broken`);
process.exitCode = broken.length > 0 || pointers.length === 0 ? 1 : 0;
