import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  BoxError,
  describeProblem,
  errnoOf,
  messageOf,
  type Problem,
  Settings,
  secretFilesOf,
} from "@boxmaker/bxcore";
import {
  type Checked,
  defaultHomeRoot,
  expandPath,
  type Home,
  parseToml,
  readSettingsText,
  readTextFile,
} from "@boxmaker/servicekit";
import { sha256 } from "../ledger/chain.ts";
import { compileGrants } from "./compile.ts";
import { consolesOf } from "./consoles.ts";
import type { Controls } from "./controls.ts";
import type { Policy } from "./decide.ts";
import { GrantIndex } from "./grant-index.ts";
import { realPathOrSame } from "./real-path.ts";
import type { LoadedGrant } from "./rule.ts";
import { BoundedIndex, loadTeam, readTeamTexts, type Team, type TeamTexts } from "./team.ts";
import { LEAVE_TO_ASK } from "./unwritten.ts";

/** The files that make the policy, as they are on disk now. */
export interface PolicyTexts {
  readonly settings: Checked<string>;
  readonly grants: readonly (readonly [file: string, text: Checked<string>])[];
  readonly team: TeamTexts;
  /** Where `bx console` listens, while it does. */
  readonly consolePort: Checked<number> | undefined;
  /** Where they really are. Any of them may be a link to somewhere that a grant covers. */
  readonly places: readonly string[];
}

export interface LoadedPolicy extends Policy {
  readonly settings: Settings;
  readonly team: Team | undefined;
  readonly grants: readonly LoadedGrant[];
  readonly files: { file: string; sha256: string }[];
  readonly problems: Problem[];
  /** Set when a file is broken. There are then no grants at all. */
  readonly fault: BoxError | undefined;
}

/** Hidden names are editors' locks and the resource forks that macOS leaves, not grants. */
export function isGrantsFile(name: string): boolean {
  return /^[^.].*\.toml$/is.test(name);
}

export function readPolicyTexts(home: Home): PolicyTexts {
  const grants = readGrantsTexts(home.grants);
  const places = [home.settings, home.grants, ...grants.map(([file]) => file)].map(realPathOrSame);
  return {
    settings: readSettingsText(home),
    grants,
    team: readTeamTexts(home),
    consolePort: readPort(home.consolePort),
    places,
  };
}

function readPort(file: string): Checked<number> | undefined {
  if (!existsSync(file)) return undefined;
  const { value = "" } = readTextFile(file);
  if (/^[1-9]\d{0,4}\n$/.test(value)) return { value: Number(value) };
  // The console may have stopped since the first look.
  return existsSync(file)
    ? { problems: [{ file, message: "does not hold a port; stop bx console and delete it" }] }
    : undefined;
}

function readGrantsTexts(folder: string): PolicyTexts["grants"] {
  try {
    const names = readdirSync(folder).filter(isGrantsFile).sort();
    return names.map((name) => [join(folder, name), readTextFile(join(folder, name))]);
  } catch (error) {
    if (errnoOf(error) === "ENOENT") return [];
    const message = `cannot be listed (${messageOf(error)}); make it a folder of yours`;
    return [[folder, { problems: [{ file: folder, message }] }]];
  }
}

export async function loadPolicy(home: Home, texts: PolicyTexts): Promise<LoadedPolicy> {
  const parsed = texts.settings.problems
    ? texts.settings
    : await parseToml(home.settings, texts.settings.value, Settings);
  const local = await compileGrants(texts.grants);
  const { team, ...teams } = await loadTeam(home, texts.team);
  const compiled = {
    grants: [...local.grants, ...teams.grants],
    problems: [...local.problems, ...teams.problems],
  };
  const misconfigured = [...(parsed.problems ?? []), ...(texts.consolePort?.problems ?? [])];
  const fault = faultOf("grants_invalid", compiled.problems) ?? faultOf("config_invalid", misconfigured);
  const grants = fault ? [] : compiled.grants;
  const settings = parsed.value ?? {};
  const indexOf = (team: boolean): GrantIndex =>
    new GrantIndex([...grants.filter((one) => one.team === team), { ...LEAVE_TO_ASK, team }]);
  return {
    index: team?.revision ? new BoundedIndex(indexOf(false), indexOf(true)) : indexOf(false),
    caps: [...local.caps, ...teams.caps],
    team,
    revoked: team?.revoked === true && team.revision > 0,
    controls: {
      ...controlsOf(home, settings, texts),
      consoles: consolesOf(texts.consolePort?.value, team?.enrolment.console),
    },
    settings,
    grants,
    files: [[home.settings, texts.settings] as const, ...texts.grants].flatMap(([file, { value }]) =>
      value ? [{ file, sha256: sha256(value) }] : [],
    ),
    problems: [...compiled.problems, ...misconfigured],
    fault,
  };
}

function faultOf(
  code: "grants_invalid" | "config_invalid",
  [first, ...more]: Problem[],
): BoxError | undefined {
  if (!first) return undefined;
  const others = more.length > 0 ? ` (and ${more.length} more: run bx policy check)` : "";
  const pointer =
    code === "grants_invalid" ? "see docs/runbook.md#grants-invalid" : "see docs/runbook.md#config-invalid";
  return new BoxError(code, `${describeProblem(first)}${others}; ${pointer}`);
}

function controlsOf(home: Home, settings: Settings, texts: PolicyTexts): Controls {
  const own = [
    home.root,
    defaultHomeRoot(),
    home.audit,
    home.memory,
    join(home.memory, "memory.md"),
    home.sessions,
    join(home.root, "keys"),
    home.run,
    home.sandboxHomes,
    `${defaultHomeRoot()}-sandboxes`,
    ...texts.places,
    ...secretFilesOf(settings).map((file) => expandPath(file, home.root)),
  ].map(realPathOrSame);
  const [root] = own;
  // In a checkout, `./dev bx` builds and runs whatever is in it. Once installed, the manifest above dist/ says what runs.
  const code = dirname(realPathOrSame(process.argv[1] ?? process.execPath)).replace(
    /\/packages\/(bx\/dist|brokerd\/src)$|(?<=\/node_modules\/.+)\/dist$/,
    "",
  );
  return {
    sealed: [...new Set(own.filter((path) => !path.startsWith(`${root}/`))), "/proc", "/sys"],
    readOnly: [code, process.execPath, ...["/etc", "/var/spool/cron"].map(realPathOrSame)],
  };
}
