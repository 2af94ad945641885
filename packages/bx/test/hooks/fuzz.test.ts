import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CODEX } from "../../src/hooks/agents/codex.ts";
import { Screen } from "../../src/run/screen.ts";

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 1), numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
const textOf = (pieces, minLength = 0) =>
  fc.string({ unit: fc.constantFrom(...pieces), minLength, maxLength: 6 });

test("every file that a patch names is decided, however its header is padded", async () => {
  const padding = textOf(" \t\r\u00a0\u0085\u2028\u3000");
  const part = fc.record({
    verb: fc.constantFrom("Add File", "Update File", "Delete File"),
    name: textOf(["a", " ", "\r", "../", "*** ", "é", "\u2028"]).map((middle) => `n${middle}n`),
    before: padding,
    after: padding,
    body: fc.array(textOf(["x", "*** ", "Add File: y", "\r"]).map((line) => `+${line}`)),
  });
  const property = fc.property(fc.array(part, { minLength: 1 }), (parts) => {
    const lines = parts.flatMap(({ verb, name, before, after, body }) => [
      `${before}*** ${verb}: ${name}${after}`,
      ...body,
    ]);
    const command = ["*** Begin Patch", ...lines, "*** End Patch"].join("\n");
    const calls = CODEX.callsOf("apply_patch", { command }, { cwd: "/w" });
    expect(calls.map((call) => call.arguments.path)).toEqual(parts.map(({ name }) => `/w/${name}`));
    expect(`*** Begin Patch\n${calls.map((call) => call.arguments.patch).join("\n")}`).toBe(command);
  });
  await fc.assert(property, RUNS);
});

test("what a program did to the terminal is undone, wherever its output was cut", async () => {
  const output = textOf([
    "\x1b[?1049h",
    "\x1b[?25l",
    "\x1b[?25h",
    "\x1b[>1u",
    "\x1b[>4;2m",
    "\x1b",
    "[?",
    "7;1",
    "h",
    "x",
  ]);
  const property = fc.property(output, fc.nat(40), (text, cut) => {
    const [whole, parted] = [new Screen(), new Screen()];
    whole.read(Buffer.from(text));
    for (const piece of [text.slice(0, cut), text.slice(cut)]) parted.read(Buffer.from(piece));
    expect(parted.undo).toBe(whole.undo);
    parted.read(Buffer.from(parted.undo));
    expect(parted.redo).toBe("");
  });
  await fc.assert(property, RUNS);
});
