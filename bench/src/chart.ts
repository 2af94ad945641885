// Draws docs/benchmarks.svg from the table in docs/benchmarks.md, so that each figure is typed once.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const DOCS = join(import.meta.dirname, "../../docs");
const [WIDTH, TOP, ROW, TARGET_X, PER_DOUBLING] = [720, 56, 22, 430, 80];
const TICKS = [1 / 4, 1 / 2, 1, 2, 4];
const [MET, MISSED, INK, RULE] = ["#2f6fb3", "#c2570c", "#1f2328", "#d8dee4"];

/** A row ends with its ratio, its target and its verdict. */
const FIGURE = /^\| (\w+\.\w+) \|.*\|.*\|.*\| ([\d.]+) \| ([≤≥]) ([\d.]+) \| \S+ \|$/gm;

const rows = [...readFileSync(join(DOCS, "benchmarks.md"), "utf8").matchAll(FIGURE)]
  .map(([, name, ratio, sign, target]) => ({
    name,
    said: `${ratio} (${sign} ${target})`,
    margin: sign === "≥" ? Number(ratio) / Number(target) : Number(target) / Number(ratio),
  }))
  .sort((one, other) => other.margin - one.margin);
if (rows.length === 0) throw new Error("docs/benchmarks.md has no table of figures");

const xOf = (margin: number): number => Math.round(TARGET_X + Math.log2(margin) * PER_DOUBLING);
const bottom = TOP + rows.length * ROW;

const grid = TICKS.map(
  (tick) =>
    `<path d="M${xOf(tick)} ${TOP - 4}V${bottom}" stroke="${tick === 1 ? INK : RULE}"/>` +
    `<text x="${xOf(tick)}" y="${TOP - 10}" text-anchor="middle">${tick === 1 ? "target" : `${tick}×`}</text>`,
);
const bars = rows.map(({ name, said, margin }, at) => {
  const [x, y] = [xOf(margin), TOP + at * ROW];
  const label = margin < 1 ? `x="${TARGET_X + 6}"` : `x="${TARGET_X - 6}" text-anchor="end"`;
  return (
    `<text x="16" y="${y + 15}">${name}</text>` +
    `<path d="M${TARGET_X} ${y + 11}H${x}" stroke="${margin < 1 ? MISSED : MET}" stroke-width="14"/>` +
    `<text ${label} y="${y + 15}">${said}</text>`
  );
});

const svg = [
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 12}" width="${WIDTH}" font-family="sans-serif" font-size="13" fill="${INK}">`,
  "<title>Each figure against its target</title>",
  '<rect width="100%" height="100%" fill="#fff"/>',
  '<text x="16" y="22" font-weight="bold">Each figure against its target: missed to the left, met to the right</text>',
  ...grid,
  ...bars,
  "</svg>\n",
];
writeFileSync(join(DOCS, "benchmarks.svg"), svg.join("\n"));
