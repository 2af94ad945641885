import { checkPolicy } from "@boxmaker/brokerd";
import { gitTrouble } from "@boxmaker/brokerd/person";
import { BoxError, describeProblem, printableLine } from "@boxmaker/bxcore";
import { locateHome, readSettings } from "@boxmaker/servicekit";
import type { Command } from "commander";
import { findPresets } from "../setup/presets/find.ts";
import { hostsOf } from "../setup/presets/grants-text.ts";
import { type StarterFile, writePreset, writeStarterFiles } from "../setup/starter-files.ts";
import { paint } from "../terminal/colour.ts";
import { columns } from "../terminal/layout.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { withGrantsProgress } from "../workbench/progress.ts";
import { dataCommand } from "./data-command.ts";

const PURPOSES: Record<StarterFile["holds"], string> = {
  folder: "read, edit and run sandboxed commands here",
  shell: "edit and run sandboxed commands here, also when untrusted",
  web: "fetch from public hosts, asking each time",
  agent: "keep notes and start children; ask before changing memory.md",
  hooks: "ask before a hooked agent's own shell or web search",
  settings: "the models and keys to use",
  registry: "read packages",
  remote: "fetch; a push asks",
  model: "talk to the model",
};

interface Opened extends StarterFile {
  readonly hosts: readonly string[];
  readonly path: string;
  readonly source: string;
  readonly fromProject: boolean;
}

export function addInit(program: Command): void {
  dataCommand(program, "init", "write safe starting grants for this folder").action(init);
}

async function init(options: OutputOptions): Promise<void> {
  const home = locateHome();
  const folder = process.cwd();
  const files = await writeStarterFiles(home, folder);
  const { presets, refused } = await findPresets(home, folder);
  const hosts: Opened[] = presets.map((preset) => ({
    ...writePreset(home, preset),
    hosts: hostsOf(preset),
    path: preset.url.pathname.replace(/\/$/, ""),
    source: preset.source,
    fromProject: preset.namedBy === "project",
  }));
  const [problem] = (await withGrantsProgress(home.grants, () => checkPolicy(home))).problems;
  if (problem) {
    const code = problem.file === home.settings ? "config_invalid" : "grants_invalid";
    const why = `this folder has its grants, but every call is denied until this is mended: ${describeProblem(problem)}`;
    throw new BoxError(code, `${why}; bx policy check lists all errors`);
  }
  const hasModel = (await readSettings(home)).value?.model !== undefined;
  const git = gitTrouble(folder, [folder]);
  report(options, { folder, files, hosts, refused, git }, () =>
    [
      paint("bold", `Boxmaker is set up for ${printableLine(folder)}`),
      columns(files.flatMap(fileRows), "  "),
      ...(hosts.length > 0
        ? ["", paint("bold", "Sandboxes may reach"), columns(hosts.flatMap(hostRows), "  ")]
        : []),
      ...refused.map(({ host, source, why }) => printableLine(`Not opened: ${host}, from ${source}: ${why}`)),
      ...(git ? ["", printableLine(git)] : []),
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

function hostRows({
  holds,
  file,
  created,
  hosts: [host, ...addresses],
  path,
  source,
  fromProject,
}: Opened): string[][] {
  const place = printableLine(`${host}${path}${addresses.length > 0 ? ` at ${addresses.join(", ")}` : ""}`);
  const row = [
    created ? paint("green", "opened") : "kept",
    place,
    paint("dim", `${PURPOSES[holds]}; from ${printableLine(source)}`),
  ];
  if (!created || !fromProject) return [row];
  return [
    row,
    ["", "", `the project names this host; if you do not know it, comment out ${printableLine(file)}`],
  ];
}

function nextSteps(hasModel: boolean): string[][] {
  return [
    ["bx run -- claude", "start any agent or program in a sandbox"],
    [`bx call list_dir '{"path": "."}' --session try`, "make a first call"],
    ["bx log", "see it on the record"],
    ["bx chat", hasModel ? "talk to the agent" : "after setting [model] in brokerd.toml"],
  ].map(([command = "", purpose = ""]) => [command, paint("dim", purpose)]);
}
