import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { quote } from "../../src/terminal/quote.ts";
import { formatRequest } from "../../src/terminal/request.ts";

vi.stubEnv("FORCE_COLOR", "0");
afterAll(() => void vi.unstubAllEnvs());

test("nothing in a request can forge a line or hide a character", () => {
  const forged = "x\n  run by  nobody\r\u001b[1A\u202e";
  const time = "2027-01-01T00:00:00Z";
  const shown = formatRequest({
    ...{
      id: "r",
      session: "s",
      runner: "caller",
      gates: ["taint"],
      approved: [],
      opened: time,
      expires: time,
    },
    ...{ call: forged, tool: forged, target: forged, grants: [forged] },
    arguments: { [forged]: forged, nested: { list: [forged, forged, forged] } },
    state: { taint: "private", untrusted: true },
    spelled: { [forged]: forged, [`/${forged}`]: null },
    reasons: ["taint", "conflict"].map((kind) => ({ gate: "taint", kind, text: forged })),
    quorums: [{ gate: "taint", need: 2, of: [{ name: `a${forged}` }], signed: [forged] }],
  });
  expect(shown).toContain("is given more than once");
  expect(shown).not.toMatch(/[^\n\P{C}]/u);
  expect(shown.match(/^ *run by.*/gm)).toEqual([expect.stringContaining("the caller")]);
});

test("in a terminal, a long line is wrapped behind the gutter and loses nothing", () => {
  const { columns } = process.stdout;
  onTestFinished(() => Object.assign(process.stdout, { columns }));
  process.stdout.columns = 40;
  const line = `${" ".repeat(38)}allowed deploy${"x".repeat(100)}`;
  const rows = quote(line).split("\n");
  expect(rows.filter((row) => row.length > 40 || !/^[│┆] /.test(row))).toEqual([]);
  expect(rows.map((row) => row.slice(2)).join("")).toBe(line);
});
