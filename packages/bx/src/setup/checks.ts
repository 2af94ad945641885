import { accessSync, constants, existsSync, statSync } from "node:fs";
import { checkPolicy } from "@boxmaker/brokerd";
import {
  describeProblem,
  messageOf,
  PRODUCT_VERSION,
  type Problem,
  type Settings,
  secretFilesOf,
} from "@boxmaker/bxcore";
import { expandPath, type Home, readSecret, readSettings } from "@boxmaker/servicekit";
import { DAMAGE_FIX, describeDamage, verifyAgainstBroker } from "../history/verify.ts";
import { checkHooks } from "../hooks/install/check.ts";
import { BROKERD, brokerStatus } from "../services/broker.ts";
import { logFileOf } from "../services/service.ts";
import { checkTeam } from "../team/membership.ts";
import { count } from "../terminal/layout.ts";
import { showProgress } from "../terminal/progress.ts";
import { formatStop, resumeCommand } from "../terminal/stops.ts";
import { withGrantsProgress } from "../workbench/progress.ts";
import { type Finding, fail, ok, warn } from "./finding.ts";
import { checkSandbox, checkTerminal } from "./sandbox-checks.ts";

const OTHERS_MODE_BITS = 0o077;
/** About 130 MB of the log, and half a second. */
const SEGMENTS_READ = 16;

type Check = (home: Home) => Finding[] | Promise<Finding[]>;

function checkHome({ root, grants, audit, run }: Home): Finding[] {
  const help = "see docs/runbook.md#home-unusable";
  const stats = statSync(root, { throwIfNoEntry: false });
  if (!stats) return [warn(`${root} does not exist yet`, "run bx init in a project's folder")];
  if (!stats.isDirectory()) return [fail(`${root} is not a folder`, `move it away, or set BX_HOME; ${help}`)];
  if (stats.uid !== process.getuid?.()) {
    return [fail(`${root} belongs to another user`, `set BX_HOME to a folder of your own; ${help}`)];
  }
  if (stats.mode & OTHERS_MODE_BITS) {
    return [fail(`${root} is open to other users`, `give it mode 700 with chmod, or set BX_HOME; ${help}`)];
  }
  for (const folder of [root, audit, run].filter(existsSync)) accessSync(folder, constants.W_OK);
  if (existsSync(grants)) accessSync(grants, constants.R_OK);
  return [ok(`${root}, closed to other users`)];
}

async function checkGrants(home: Home): Promise<Finding[]> {
  const { grants, problems, warnings } = await withGrantsProgress(home.grants, () => checkPolicy(home));
  const ofGrants = ({ file }: Problem): boolean => file !== home.settings;
  const fix = "mend it, since every call is denied until then; see docs/runbook.md#grants-invalid";
  const found = [
    ...problems.filter(ofGrants).map((problem) => fail(describeProblem(problem), fix)),
    ...warnings.map((warning) => warn(describeProblem(warning), "edit the file, unless this is meant")),
  ];
  if (found.length > 0) return found;
  if (problems.length > 0) return [ok("no errors")];
  return [
    grants > 0
      ? ok(count(grants, "grant"))
      : warn("none, so every call is denied", "run bx init in a project's folder"),
  ];
}

async function checkSettings(home: Home): Promise<Finding[]> {
  const { problems } = await readSettings(home);
  const fix = "mend it; see docs/runbook.md#config-invalid";
  if (problems) return problems.map((problem) => fail(describeProblem(problem), fix));
  return [ok(existsSync(home.settings) ? home.settings : "defaults, as there is no brokerd.toml")];
}

async function checkModel(home: Home): Promise<Finding[]> {
  const { value } = await readSettings(home);
  if (!value) return [];
  const fix = `set [model] in ${home.settings}; see docs/runbook.md#model-not-configured`;
  return [
    value.model ? ok(`${value.model.model} at ${value.model.url}`) : warn("none, and bx chat needs one", fix),
  ];
}

function userOf(
  secretFile: string,
  { model, consult, credential = [] }: Settings,
): [table: string, help: string] {
  if (secretFile === model?.secret_file) return ["[model]", "see docs/runbook.md#model-not-configured"];
  if (secretFile === consult?.secret_file)
    return ["[consult]", "see docs/runbook.md#consult-secret-unreadable"];
  if (credential.some(({ secret_file }) => secret_file === secretFile))
    return ["[[credential]]", "see docs/runbook.md#config-invalid"];
  return ["[[notify]]", "see docs/runbook.md#notification-failed"];
}

async function checkSecrets(home: Home): Promise<Finding[]> {
  const settings: Settings = (await readSettings(home)).value ?? {};
  const found: Finding[] = [];
  for (const secretFile of new Set(secretFilesOf(settings))) {
    const [table, help] = userOf(secretFile, settings);
    const file = expandPath(secretFile, home.root);
    try {
      await readSecret(home, secretFile);
      const exposed = statSync(file).mode & OTHERS_MODE_BITS;
      found.push(exposed ? warn(`${file} is open to other users`, "give it mode 600 with chmod") : ok(file));
    } catch (error) {
      found.push(fail(`${table}: ${messageOf(error)}`, `put the secret alone in ${file}; ${help}`));
    }
  }
  return found;
}

async function checkLog(home: Home): Promise<Finding[]> {
  const { events, unread, damage } = await verifyAgainstBroker(home, { newest: SEGMENTS_READ });
  if (damage) return [fail(describeDamage(damage), DAMAGE_FIX)];
  if (!unread) return [ok(`${count(events, "event")}, intact`)];
  const older = `the files of ${count(unread, "older event")} are unchanged, and bx audit verify reads those too`;
  return [ok(`the newest ${count(events - unread, "event")} are intact; ${older}`)];
}

async function checkBroker(home: Home): Promise<Finding[]> {
  const broker = await brokerStatus(home);
  if (!broker) return [ok("not running; it starts when a command needs it")];
  if (broker.version !== PRODUCT_VERSION) {
    return [fail(`version ${broker.version} runs, but bx is ${PRODUCT_VERSION}`, "run bx down, then bx up")];
  }
  if (broker.fault) {
    return [
      fail(
        `denies every call: ${broker.fault.message}`,
        `mend that; ${logFileOf(BROKERD, home)} may say more`,
      ),
    ];
  }
  return [
    ok(`version ${broker.version}, process ${broker.pid}`),
    ...broker.stops.map((stop) =>
      warn(`stopped: ${formatStop(stop)}`, `when it is safe, run ${resumeCommand(stop.session)}`),
    ),
  ];
}

/** Each with the fix to offer if the check itself cannot be made. */
const CHECKS: readonly (readonly [name: string, check: Check, fixIfThrown?: string])[] = [
  ["node", () => [ok(process.versions.node)]],
  ["home", checkHome],
  ["grants", checkGrants],
  ["settings", checkSettings],
  ["team", checkTeam],
  ["model", checkModel],
  ["secrets", checkSecrets],
  ["hooks", checkHooks, "mend the agent's settings; see docs/hooks.md#installing"],
  ["sandbox", checkSandbox],
  ["terminal", checkTerminal],
  ["log", checkLog],
  ["broker", checkBroker, "end the process; see docs/runbook.md#service-unavailable"],
];

/** Changes nothing and starts no service. */
export async function runChecks(home: Home): Promise<(Finding & { name: string })[]> {
  using _progress = showProgress("Checking the set-up");
  const results: (Finding & { name: string })[] = [];
  for (const [name, check, fix = "check its owner and mode; see docs/runbook.md#home-unusable"] of CHECKS) {
    const findings = await (async () => check(home))().catch((error) => [fail(messageOf(error), fix)]);
    results.push(...findings.map((finding) => ({ name, ...finding })));
  }
  return results;
}
