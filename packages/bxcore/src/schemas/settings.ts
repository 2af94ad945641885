import { z } from "zod";
import { CLASSES } from "../label.ts";
import { McpServers } from "./mcp-settings.ts";
import { Credential, SandboxSettings } from "./sandbox-settings.ts";
import { expecting, FormatVersion, oneOrMore, SecretFile, table, word } from "./written.ts";

function webUrl(what: string): z.ZodString {
  return z
    .string(expecting(what))
    .trim()
    .refine(
      (text) => /^https?:$/.test(URL.parse(text)?.protocol ?? ""),
      "must start with http:// or https://",
    )
    .refine((text) => {
      const url = URL.parse(text);
      return !url?.username && !url?.password;
    }, "holds a user name or password; put the key in a file and name it in secret_file");
}

const endpoint = {
  url: webUrl('the base URL of the API, such as url = "http://127.0.0.1:8080/v1"'),
  model: z.string(expecting('the name of the model in quotes, such as model = "qwen3"')).min(1, "is empty"),
  temperature: z.number(expecting("a number such as 0.6, without quotes")).min(0).max(2).optional(),
  /** Holds the API key. */
  secret_file: SecretFile.optional(),
};

export const ConsultSettings = table(endpoint, "[consult]");
export type ConsultSettings = z.infer<typeof ConsultSettings>;

function wholeNumber(least: number): z.ZodOptional<z.ZodInt> {
  return z.int(expecting("a whole number, without quotes")).min(least, `must be ${least} or more`).optional();
}

export const ModelSettings = table(
  {
    ...endpoint,
    api: word(["openai", "anthropic"]).optional(),
    /** The highest class of session that may talk to it. Default: secret on loopback, private elsewhere. */
    max_taint: word(CLASSES).optional(),
    /** The variable in `bx chat`'s environment that holds the API key, if no `secret_file` does. */
    secret_env: z
      .string(expecting("the name of a variable in quotes"))
      .regex(/^[A-Z_][A-Z0-9_]*$/, "must be the name of a variable, such as MODEL_KEY, and not the key")
      .optional(),
    context_tokens: wholeNumber(256),
    /** What one turn may spend, its children included. */
    max_steps: wholeNumber(1),
    max_tokens: wholeNumber(1),
    /** How often one failed request is sent again. */
    max_retries: wholeNumber(0),
  },
  "[model]",
);
export type ModelSettings = z.infer<typeof ModelSettings>;

export const HookUrl = webUrl('a URL in quotes, such as url = "https://example.com/hooks/boxmaker"');

const HookFile = SecretFile.refine(
  (path) => !/^\s*(whsec_|https?:\/\/)/i.test(path),
  "must be a path; put this value in a file and name the file here",
);

const HookSettings = table(
  {
    url: HookUrl.optional(),
    /** For a URL that is itself a secret, as Slack's are. */
    url_file: HookFile.optional(),
    /** Holds the signing secret. */
    secret_file: HookFile.optional(),
    format: word(["json", "slack"]).default("json"),
  },
  "[[notify]]",
).superRefine(({ url, url_file, secret_file, format }, context) => {
  const refuse = (key: string, message: string): void =>
    context.addIssue({ code: "custom", path: [key], message });
  if (url === undefined && url_file === undefined) refuse("url", "is missing; add url or url_file");
  if (url !== undefined && url_file !== undefined) refuse("url_file", "is given beside url; remove one");
  if (format === "json" && secret_file === undefined)
    refuse("secret_file", 'is missing; add the file that holds the signing secret, or format = "slack"');
});
export type HookSettings = z.infer<typeof HookSettings>;

/** What makes a hook the same one after its settings change. It may hold a secret URL. */
export function hookIdentity({ format, url, url_file }: HookSettings): string {
  return JSON.stringify([format, url, url_file]);
}

const MAX_HOOKS = 16;

const Hooks = oneOrMore(HookSettings)
  .refine((hooks) => hooks.length <= MAX_HOOKS, `lists more than ${MAX_HOOKS} hooks; remove some`)
  .refine(
    (hooks) => new Set(hooks.map(hookIdentity)).size === hooks.length,
    "lists a hook twice; remove one",
  );

/** `brokerd.toml`. */
export const Settings = table(
  {
    version: FormatVersion,
    consult: ConsultSettings.optional(),
    model: ModelSettings.optional(),
    notify: Hooks.optional(),
    sandbox: SandboxSettings.optional(),
    credential: oneOrMore(Credential).optional(),
    mcp: McpServers.optional(),
    /** The highest class that a hooked agent's model may be sent. */
    hooks: table({ max_taint: word(CLASSES).optional() }, "[hooks]").optional(),
    forward: table({ spool_mib: wholeNumber(0) }, "[forward]").optional(),
  },
  "[consult]",
);
export type Settings = z.infer<typeof Settings>;

/** Every file of secrets that the settings name, as they spell it. No tool may reach one. */
export function secretFilesOf({
  consult,
  model,
  notify = [],
  credential = [],
  mcp = [],
}: Settings): string[] {
  const ofHooks = notify.flatMap(({ secret_file, url_file }) => [secret_file, url_file]);
  const ofHosts = credential.map(({ secret_file }) => secret_file);
  const ofServers = mcp.flatMap(({ secret_file, env_files = {} }) => [
    secret_file,
    ...Object.values(env_files),
  ]);
  return [consult?.secret_file, model?.secret_file, ...ofHooks, ...ofHosts, ...ofServers].filter(
    (file) => file !== undefined,
  );
}
