import { existsSync, readFileSync } from "node:fs";
import type { Home } from "@boxmaker/servicekit";
import { type Finding, ok, warn } from "../../setup/finding.ts";
import { AGENT_NAMES, type AgentName, DEFAULT_WAIT_S } from "../options.ts";
import { entriesFor, OR_BLOCK } from "./entries.ts";
import { settingsFile, switchesOff } from "./install.ts";
import { readSettings, withEntries } from "./merge.ts";

/** For `bx doctor`: our hooks in the user's settings and this folder's. It runs no command that it finds there. */
export function checkHooks(home: Home): Finding[] {
  return AGENT_NAMES.flatMap((agent) => {
    const own = checkFile(agent, false, home);
    // In the home folder the two are one file.
    const local =
      settingsFile(agent, true) === settingsFile(agent, false) ? [] : checkFile(agent, true, home);
    const twice = warn(
      `installed twice for ${agent}, so a call may be decided twice`,
      `run bx hook uninstall ${agent} --project`,
    );
    return [...own, ...local, ...(own.length > 0 && local.length > 0 ? [twice] : [])];
  });
}

function checkFile(agent: AgentName, project: boolean, home: Home): Finding[] {
  const file = settingsFile(agent, project);
  const text = existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : "";
  if (!text.includes(OR_BLOCK)) return [];
  const settings = { file, text, comments: agent === "gemini" };
  const waitS = Number(new RegExp(` hook ${agent} --wait (\\d+) `).exec(text)?.[1] ?? DEFAULT_WAIT_S);
  const found = switchesOff(readSettings(settings)).map((why) => warn(`${file}: switched off`, why));
  if (withEntries(settings, entriesFor({ agent, waitS }, home, project)) !== text) {
    const why = `${file} lacks a hook, has an outdated one, or names another Node, bx or home`;
    found.push(warn(why, `run bx hook install ${agent}${project ? " --project" : ""}`));
  }
  return found.length > 0 ? found : [ok(file)];
}
