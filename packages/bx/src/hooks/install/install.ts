import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { BoxError, type JsonObject, messageOf } from "@boxmaker/bxcore";
import { isObject } from "../event.ts";
import type { AgentName } from "../options.ts";
import { readSettings, withEntries } from "./merge.ts";

const EMPTY = "{}\n";

export interface Installation {
  readonly agent: AgentName;
  readonly file: string;
  readonly changed: boolean;
  /** What the person has still to do for the hooks to run. */
  readonly notes: string[];
}

/** In a project, Claude Code's is the file that stays out of git, since ours holds this machine's paths. */
export function settingsFile(agent: AgentName, project: boolean): string {
  const { CLAUDE_CONFIG_DIR, CODEX_HOME, GEMINI_CLI_HOME } = process.env;
  const [user, name, local = name] = (
    {
      claude: [CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "settings.json", "settings.local.json"],
      codex: [CODEX_HOME || join(homedir(), ".codex"), "hooks.json"],
      gemini: [join(GEMINI_CLI_HOME || homedir(), ".gemini"), "settings.json"],
    } satisfies Record<AgentName, [string, string, string?]>
  )[agent];
  return project ? resolve(`.${agent}`, local) : resolve(user, name);
}

/** Makes `entries` our hooks in the agent's settings. */
export function setHooks(
  agent: AgentName,
  project: boolean,
  entries: Record<string, JsonObject>,
): Installation {
  const file = settingsFile(agent, project);
  try {
    // Written through a link, as into a folder of dotfiles. One that leads nowhere is an error.
    const real = lstatSync(file, { throwIfNoEntry: false }) ? realpathSync(file) : file;
    const given = existsSync(real)
      ? new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(real))
      : "";
    const settings = { file, text: given.trim() ? given : EMPTY, comments: agent === "gemini" };
    const text = withEntries(settings, entries);
    const changed = text !== settings.text;
    if (changed && real === file && text.replace(/\s/g, "") === "{}") rmSync(real);
    else if (changed) replace(real, text);
    const notes = Object.keys(entries).length > 0 ? notesOn(agent, readSettings(settings)) : [];
    return { agent, file, changed, notes };
  } catch (error) {
    if (error instanceof BoxError) throw error;
    throw new BoxError("io_error", `${file} was left as it is (${messageOf(error)}); mend it and try again`);
  }
}

/** Keeps the file's mode. A crash leaves the old text or the new. */
function replace(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  const draft = `${file}.${process.pid}.part`;
  writeFileSync(draft, text, { mode: 0o600, flush: true });
  chmodSync(draft, statSync(file, { throwIfNoEntry: false })?.mode ?? 0o600);
  renameSync(draft, file);
}

function notesOn(agent: AgentName, settings: JsonObject): string[] {
  const trust =
    agent === "codex" ? ["Codex skips a hook until you have trusted it: run /hooks in Codex."] : [];
  return [...switchesOff(settings), ...trust];
}

export function switchesOff({ disableAllHooks, hooksConfig }: JsonObject): string[] {
  return [
    disableAllHooks === true && "This file sets disableAllHooks, so no hook runs until you remove that.",
    isObject(hooksConfig) &&
      hooksConfig.enabled === false &&
      "This file sets hooksConfig.enabled to false, so no hook runs until you remove that.",
  ].filter((note) => note !== false);
}
