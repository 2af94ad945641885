import { lstatSync } from "node:fs";
import { Settings } from "@boxmaker/bxcore";
import { expandPath, type Home } from "./home.ts";
import { readAtMost } from "./read-at-most.ts";
import { type Checked, parseToml, readTextFile } from "./toml.ts";

const MAX_SECRET_BYTES = 64 * 1024;

/** The text of `brokerd.toml`. A missing file means defaults; a dangling link does not. */
export function readSettingsText(home: Home): Checked<string> {
  return lstatSync(home.settings, { throwIfNoEntry: false }) ? readTextFile(home.settings) : { value: "" };
}

export async function readSettings(home: Home): Promise<Checked<Settings>> {
  const text = readSettingsText(home);
  return text.problems ? text : parseToml(home.settings, text.value, Settings);
}

/** The API key in a `secret_file`. Throws if there is none; the error never holds the file's content. */
export async function readSecret(home: Home, secretFile: string): Promise<string> {
  const file = expandPath(secretFile, home.root);
  const secret = (await readAtMost(file, MAX_SECRET_BYTES)).toString().trim();
  if (!/^[!-~]+$/.test(secret)) throw new Error(`${file} must hold the key alone, on one line`);
  return secret;
}
