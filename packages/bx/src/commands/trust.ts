import { existsSync } from "node:fs";
import { type FileEvent, printableLine, stateOf } from "@boxmaker/bxcore";
import { expandPath } from "@boxmaker/servicekit";
import type { Command } from "commander";
import { usageError } from "../exit.ts";
import { connectAdmin } from "../services/broker.ts";
import { personName } from "../services/review.ts";
import { paint } from "../terminal/colour.ts";
import { count, table } from "../terminal/layout.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";
import { formatState } from "../terminal/state.ts";
import { formatRelative } from "../terminal/time.ts";
import { dataCommand } from "./data-command.ts";

export function addTrust(program: Command): void {
  dataCommand(program, "trust", "clear the labels that agents left on files, once you have looked")
    .argument("[path]", "a file, or a folder with all that is under it; without one, list the labels here")
    .action((path: string | undefined, options: OutputOptions) =>
      path === undefined ? list(options) : trust(path, options),
    );
}

async function list(options: OutputOptions): Promise<void> {
  report(
    options,
    await withProgress("Looking for labels", async () => (await connectAdmin()).files(process.cwd())),
    (files) =>
      files.length === 0
        ? "No file under this folder carries a writer's label."
        : `${formatFiles(files)}\n\n${paint("dim", "Look at a file, then clear its label with bx trust PATH.")}`,
  );
}

async function trust(given: string, options: OutputOptions): Promise<void> {
  if (given === "") throw usageError('the path is empty; write "." for this folder');
  const path = expandPath(given, process.cwd());
  const cleared = await withProgress("Clearing the labels", async () =>
    (await connectAdmin()).trust({ path, by: personName() }),
  );
  if (cleared.length === 0 && !existsSync(path))
    throw usageError(`${path} does not exist; check its spelling`);
  report(options, { cleared }, () =>
    cleared.length === 0
      ? `Nothing at ${printableLine(path)} carries a writer's label.`
      : `${formatFiles(cleared)}\n\nCleared ${count(cleared.length, "label")}. Sessions that have already read these keep theirs.`,
  );
}

function formatFiles(files: readonly FileEvent[]): string {
  const rows = files.map(({ path, label, session, by, time }) => [
    formatState(stateOf(label)),
    printableLine(session ?? by ?? ""),
    formatRelative(time),
    printableLine(path),
  ]);
  return table(["label", "written by", "when", "path"], rows);
}
