// Whether a file with a credential's name could hold one.
import { readdirSync } from "node:fs";
import { dirname } from "node:path";
import { spellsToken } from "../furnish/kept-out.ts";
import { readText } from "./git-files.ts";
import { statOf } from "./paths.ts";

export const TEMPLATE = /\/\.env[^/]*[._-](?:example|sample|template|dist|defaults)$/i;
const ENV = /\/\.env[^/]*$/i;
/** Package managers' settings, which mostly hold no token. */
const SETTINGS = /\/\.(?:npmrc|pypirc)$/i;
const FROM_VARIABLE = /^[^=\n]*=[ \t]*"?\$\{\w+\??\}"?[ \t\r]*$/gm;
/** Colours and lengths, as in a file of design tokens. */
const STYLE = /^(?:#[\da-f]{6}|[\d.]{1,6}(?:px|r?em|ms|%))$/i;
const MIN_SECRET_CHARS = 6;

export function isLiveEnv(path: string): boolean {
  return ENV.test(path) && !TEMPLATE.test(path);
}

export function isTokenlessSettings(path: string): boolean {
  const text = SETTINGS.test(path) ? readText(path) : undefined;
  return text !== undefined && !spellsToken(text.replace(FROM_VARIABLE, "")) && !text.includes("PRIVATE KEY");
}

/** Too small for a secret, or JSON with no value that is long enough. In a `.env`, any value counts. */
export function isPlain(path: string): boolean {
  const text = readText(path)?.trim();
  if (text === undefined) return false;
  if (isLiveEnv(path)) return /^(?:\w+=\s*)*$/.test(text) && !/=\w/.test(text) && !/\w{40}/.test(text);
  if (text.length < MIN_SECRET_CHARS) return true;
  try {
    let plain = true;
    JSON.parse(text, (_key, value: unknown) => {
      if (typeof value !== "object") plain &&= `${value}`.length < MIN_SECRET_CHARS || STYLE.test(`${value}`);
      return value;
    });
    return plain;
  } catch {
    return false;
  }
}

/**
 * For a file that should be masked, and is not. An agent often writes a template, or copies one to `.env`;
 * that copy counts from the moment that someone fills it in.
 */
export function mayHoldSecret(path: string): boolean {
  const stats = statOf(path);
  if (!stats || stats.isSocket() || TEMPLATE.test(path)) return false;
  try {
    if (stats.isDirectory()) return readdirSync(path).length > 0;
    const text = readText(path);
    if (text === undefined) return true;
    const folder = dirname(path);
    const isItsTemplate = (other: string): boolean => TEMPLATE.test(other) && readText(other) === text;
    return !isPlain(path) && !readdirSync(folder).some((name) => isItsTemplate(`${folder}/${name}`));
  } catch {
    // It is closed to us, or changing under our hands.
    return true;
  }
}
