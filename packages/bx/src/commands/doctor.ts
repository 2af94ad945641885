import { printableLine } from "@boxmaker/bxcore";
import { locateHome } from "@boxmaker/servicekit";
import type { Command } from "commander";
import { EXIT } from "../exit.ts";
import { runChecks } from "../setup/checks.ts";
import type { Finding } from "../setup/finding.ts";
import { type Colour, paint } from "../terminal/colour.ts";
import { columns, count } from "../terminal/layout.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { dataCommand } from "./data-command.ts";

const COLOURS: Record<Finding["status"], Colour> = { ok: "green", warn: "yellow", fail: "red" };

export function addDoctor(program: Command): void {
  dataCommand(program, "doctor", "check the whole set-up and say how to mend it").action(doctor);
}

async function doctor(options: OutputOptions): Promise<void> {
  const checks = await runChecks(locateHome());
  const failures = checks.filter(({ status }) => status === "fail").length;
  if (failures > 0) process.exitCode = EXIT.failed;
  report(options, { ok: failures === 0, checks }, () => {
    const rows = checks.flatMap(({ name, status, detail, fix }) => [
      [paint(COLOURS[status], status), name, printableLine(detail)],
      ...(fix === undefined ? [] : [["", "", `${paint("bold", "fix:")} ${printableLine(fix)}`]]),
    ]);
    return `${columns(rows)}\n\n${failures > 0 ? `${count(failures, "thing")} to mend.` : "Nothing is broken."}`;
  });
}
