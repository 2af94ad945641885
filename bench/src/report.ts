import { availableParallelism, cpus } from "node:os";
import { type Figure, isMet } from "./rig/figure.ts";

const SIGNIFICANT_DIGITS = 4;

function rounded(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(SIGNIFICANT_DIGITS));
}

function targetText({ target }: Figure): string {
  return "atLeast" in target ? `≥ ${target.atLeast}` : `≤ ${target.atMost}`;
}

export function jsonLine(measured: Figure, seed: number): string {
  const { figure, value, raw, note } = measured;
  const line = { figure, value, target: targetText(measured), met: isMet(measured), raw, note, seed };
  return JSON.stringify(line, (_key, member) => (typeof member === "number" ? rounded(member) : member));
}

export function table(figures: readonly Figure[], seed: number): string {
  const row = (name: string, value: string | number, target: string = "", verdict: string = ""): string =>
    `${name.padEnd(40)}${String(value).padStart(10)}  ${target.padEnd(8)}${verdict}`.trimEnd();
  const rows = figures.flatMap((measured) => [
    "",
    row(measured.figure, rounded(measured.value), targetText(measured), isMet(measured) ? "met" : "MISSED"),
    ...Object.entries(measured.raw).map(([name, value]) => row(`  ${name}`, rounded(value))),
    ...(measured.note ? [`  ${measured.note}`] : []),
  ]);
  const machine = `${availableParallelism()} × ${cpus()[0]?.model}, Node ${process.versions.node}, seed ${seed}`;
  return [row("figure", "value", "target"), ...rows, "", machine].join("\n");
}
