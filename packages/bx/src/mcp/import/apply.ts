import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { BoxError } from "@boxmaker/bxcore";
import { type Home, prepareHome, readSettingsText, replaceDurably } from "@boxmaker/servicekit";
import { writeConfig } from "./config-file.ts";
import type { Plan } from "./plan.ts";

/** The client's config goes last: after a crash it still works as it did, and another import finishes the job. */
export function applyPlan(home: Home, { config, moves, backup, settings, configText }: Plan): void {
  if (!readFileSync(config.path).equals(config.bytes) || readSettingsText(home).value !== settings.before)
    throw new BoxError("stale_review", `${config.path} or brokerd.toml changed meanwhile; import again`);
  prepareHome(home);
  // It holds the keys, so it lies in the home. Its name holds its hash, so one that exists is this one.
  if (!existsSync(backup)) replaceDurably(backup, config.bytes);
  for (const { keys, grant } of moves) {
    for (const { file, value } of keys) replaceDurably(join(home.root, file), `${value}\n`);
    if (grant) replaceDurably(grant.file, grant.text);
  }
  if (settings.after !== settings.before)
    replaceDurably(existsSync(home.settings) ? realpathSync(home.settings) : home.settings, settings.after);
  writeConfig(config, configText);
}
