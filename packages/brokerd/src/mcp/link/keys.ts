import { BoxError, type McpServerSettings, messageOf } from "@boxmaker/bxcore";
import { type Home, readSecret } from "@boxmaker/servicekit";

/** A shorter one would be found by chance, in text that never held it. */
const MIN_HIDDEN_KEY_CHARS = 8;

export interface Keys {
  readonly env: Record<string, string>;
  readonly headers: Record<string, string>;
  /** A server may repeat its key, in an error or a dump of its environment. */
  hide(text: string): string;
  isIn(json: string): boolean;
}

/** As JSON, with the keys hidden in its strings and its members' names. Done to the text, it could break a number. */
export function jsonWithout(keys: Keys | undefined, given: unknown): string {
  const plain = JSON.stringify(given);
  // Each spelling is looked for as JSON writes it. Going member by member takes twenty times as long.
  if (!keys?.isIn(plain)) return plain;
  return JSON.stringify(given, (_name, value: unknown) => {
    if (typeof value === "string") return keys.hide(value);
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([name, member]) => [keys.hide(name), member]));
  });
}

export async function readKeys(
  home: Home,
  { env_files = {}, secret_file, header }: McpServerSettings,
): Promise<Keys> {
  const spellings: string[] = [];
  async function read(file: string): Promise<string> {
    const key = await readSecret(home, file).catch((cause: unknown) => {
      throw new BoxError("secret_unreadable", `the key in ${file} cannot be read (${messageOf(cause)})`);
    });
    if (key.length >= MIN_HIDDEN_KEY_CHARS) spellings.push(JSON.stringify(key).slice(1, -1), key);
    return key;
  }
  const env: Record<string, string> = {};
  for (const [name, file] of Object.entries(env_files)) env[name] = await read(file);
  const key = secret_file === undefined ? undefined : await read(secret_file);
  return {
    env,
    headers: key === undefined ? {} : { [header ?? "authorization"]: header ? key : `Bearer ${key}` },
    isIn: (json) => spellings.some((spelling) => json.includes(JSON.stringify(spelling).slice(1, -1))),
    hide: (text) => spellings.reduce((rest, spelling) => rest.replaceAll(spelling, "[key]"), text),
  };
}
