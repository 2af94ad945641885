import { checkPolicy } from "@boxmaker/brokerd";
import { BoxError, describeProblem, printableLine } from "@boxmaker/bxcore";
import { locateHome, readSettings } from "@boxmaker/servicekit";
import type { Command } from "commander";
import { type StarterFile, writeStarterFiles } from "../setup/starter-files.ts";
import { paint } from "../terminal/colour.ts";
import { columns } from "../terminal/layout.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { dataCommand } from "./data-command.ts";

const PURPOSES: Record<StarterFile["holds"], string> = {
  folder: "read and write here; writes ask once the session is untrusted",
  web: "fetch from public hosts, asking each time",
  agent: "keep notes and start children; ask before changing memory.md",
  settings: "the models to use",
};

export function addInit(program: Command): void {
  dataCommand(program, "init", "write safe starting grants for this folder").action(init);
}

async function init(options: OutputOptions): Promise<void> {
  const home = locateHome();
  const folder = process.cwd();
  const files = writeStarterFiles(home, folder);
  const [problem] = (await checkPolicy(home)).problems;
  if (problem) {
    const code = problem.file === home.settings ? "config_invalid" : "grants_invalid";
    const why = `this folder has its grants, but every call is denied until this is mended: ${describeProblem(problem)}`;
    throw new BoxError(code, `${why}; bx policy check lists all errors`);
  }
  const hasModel = (await readSettings(home)).value?.model !== undefined;
  report(options, { folder, files }, () =>
    [
      paint("bold", `Boxmaker is set up for ${printableLine(folder)}`),
      columns(files.flatMap(fileRows), "  "),
      "",
      paint("bold", "Next"),
      columns(nextSteps(hasModel), "  "),
    ].join("\n"),
  );
}

function fileRows({ holds, file, created }: StarterFile): string[][] {
  if (!created) return [["kept", printableLine(file)]];
  return [
    [paint("green", "wrote"), printableLine(file)],
    ["", paint("dim", PURPOSES[holds])],
  ];
}

function nextSteps(hasModel: boolean): string[][] {
  return [
    [`bx call list_dir '{"path": "."}' --session try`, "make a first call"],
    ["bx log", "see it on the record"],
    ["bx chat", hasModel ? "talk to the agent" : "after setting [model] in brokerd.toml"],
  ].map(([command = "", purpose = ""]) => [command, paint("dim", purpose)]);
}
