// One server of a client's config, as an `[[mcp]]` entry.
import { resolve } from "node:path";
import { describeIssues, McpServers } from "@boxmaker/bxcore";
import { z } from "zod";
import { shellWords } from "../../run/shell-words.ts";
import type { Client } from "./clients.ts";
import { expand } from "./variables.ts";

const MAX_NAME_CHARS = 32;

const Values = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]).transform(String));

const Given = z.looseObject({
  type: z.string().optional(),
  command: z.string().optional(),
  args: z.array(z.string()).default([]),
  env: Values.default({}),
  cwd: z.string().optional(),
  url: z.string().optional(),
  headers: Values.default({}),
  disabled: z.boolean().optional(),
});
type Given = z.infer<typeof Given>;

/** Keys whose loss lets nothing more through. */
const DROPPED = ["description", "gallery", "version", "autoApprove", "alwaysAllow"];
const TYPES = ["stdio", "http", "streamable-http", "streamableHttp"];

const KEY_NAME = /key|token|secret|pass|pwd|auth|cred|cookie|session|dsn|(^|_)pat$/i;
const KEY_VALUE = /^[\w+=.-]{20,}$|:\/\/[^/]*@/;
/** What a file of keys can hold. Any other value stays in brokerd.toml, which is as private. */
const ONE_WORD = /^[!-~]+$/;

export interface Entry {
  readonly name: string;
  /** As it is written in brokerd.toml. */
  readonly table: Readonly<Record<string, unknown>>;
  /** Its command or URL, with no variable filled in. */
  readonly runs: string;
  /** Each `file` is relative to the home. `from` names the variable or header, and never holds the value. */
  readonly keys: readonly { readonly file: string; readonly from: string; readonly value: string }[];
}

/** Throws why it cannot be imported. */
export function entryOf(givenName: string, value: unknown, client: Client): Entry {
  const { data: given, error } = Given.safeParse(value);
  if (error) throw new Error(describeIssues(error));
  const unknown = Object.keys(given).find((key) => !(key in Given.shape) && !DROPPED.includes(key));
  if (unknown) throw new Error(`brokerd has nothing like its "${unknown}"`);
  if (given.disabled) throw new Error("it is disabled");
  if (given.type && !TYPES.includes(given.type))
    throw new Error(`brokerd speaks stdio and Streamable HTTP, not ${given.type}`);

  const words = givenName.slice(0, MAX_NAME_CHARS).replace(/[\W_]{2,}|\W/g, "-");
  const name = words.replace(/^[_-]|[_-]$/g, "");
  const entry =
    given.command === undefined ? remote(name, given, client) : local(name, given.command, given, client);
  const checked = McpServers.safeParse(entry.table);
  if (checked.error) throw new Error(describeIssues(checked.error));
  return entry;
}

function local(name: string, command: string, given: Given, client: Client): Entry {
  const values = Object.entries(given.env).map(([variable, text]) => {
    const value = expand(text, client);
    const secret = ONE_WORD.test(value) && (KEY_NAME.test(variable) || KEY_VALUE.test(value));
    return { variable, value, secret, file: `keys/mcp/${name}/${variable}`, from: sourceOf(variable, text) };
  });
  const keys = values.filter(({ secret }) => secret);
  const plain = values.filter(({ secret }) => !secret);
  const cwd = given.cwd ? resolve(client.project ?? ".", expand(given.cwd, client)) : client.project;
  const table = {
    name,
    command: expand(command, client),
    args: given.args.map((word) => expand(word, client)),
    ...(cwd && { cwd }),
    ...(plain.length > 0 && {
      env: Object.fromEntries(plain.map(({ variable, value }) => [variable, value])),
    }),
    ...(keys.length > 0 && {
      env_files: Object.fromEntries(keys.map(({ variable, file }) => [variable, file])),
    }),
  };
  const settings = plain
    .map(({ variable }) => `${variable}=${given.env[variable]?.match(/^\$\{[\w:]+\}$/) ?? "…"} `)
    .join("");
  return { name, table, keys, runs: settings + shellWords([command, ...given.args]) };
}

function remote(name: string, { url, headers }: Given, client: Client): Entry {
  if (url === undefined) throw new Error("it has neither a command nor a url");
  const table = { name, url: expand(url, client) };
  const runs = url.replace(/\?.*/s, "?…");
  const [only, another] = Object.entries(headers);
  if (another) throw new Error("brokerd sends one header, and this has more");
  if (!only) return { name, table, runs, keys: [] };

  const [header, text] = only;
  const whole = expand(text, client).trim();
  const token = /^authorization$/i.test(header) ? /^bearer +(.*)$/i.exec(whole)?.[1] : undefined;
  const value = token ?? whole;
  if (!ONE_WORD.test(value)) throw new Error(`its ${header} header is neither a bearer token nor one word`);
  const file = `keys/mcp/${name}/header`;
  const keys = [{ file, value, from: sourceOf(`the ${header} header`, text) }];
  return { name, runs, keys, table: { ...table, secret_file: file, ...(token === undefined && { header }) } };
}

/** A config from someone else's repository can ask for any of the person's variables, so each is named. */
function sourceOf(what: string, text: string): string {
  const variables = [...text.matchAll(/\$\{(?:env:)?(\w+)/g)].map(([, variable]) => `$${variable}`);
  return variables.length > 0 ? `${what}, from ${variables.join(" and ")}` : what;
}
