import { z } from "zod";
import { PathPattern } from "./scope.ts";
import { expecting, oneOrMore, SecretFile, Span, table, VariableName } from "./written.ts";

const MAX_SERVERS = 64;

/** With no dot and no two underscores together, so that `server.tool` and `server__tool` each split one way. */
export const McpServerName = z
  .string(expecting('a name in quotes, such as name = "files"'))
  .regex(
    /^(?=.{1,32}$)[A-Za-z0-9]+([_-][A-Za-z0-9]+)*$/,
    "must be 1 to 32 letters and digits, with single - or _ between them",
  );

const Text = z.string(expecting("text in quotes")).regex(/^[^\0]*$/, "holds a NUL");

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

const ServerUrl = z
  .string(expecting('a URL in quotes, such as url = "https://example.com/mcp"'))
  .trim()
  .superRefine((text, context) => {
    const url = URL.parse(text);
    if (url?.protocol !== "https:" && !(url?.protocol === "http:" && LOOPBACK.test(url.hostname)))
      context.addIssue("must start with https://, or with http:// for a server on loopback");
    else if (url.username || url.password)
      context.addIssue("holds a user name or password; put the key in a file and name it in secret_file");
  });

const FOR_COMMAND = ["args", "env", "env_files", "pass_env", "cwd", "sandbox"] as const;
const FOR_URL = ["secret_file", "header"] as const;
const FOR_SANDBOX = ["read", "write"] as const;

/** `[[mcp]]` in `brokerd.toml`. */
const McpServerSettings = table(
  {
    name: McpServerName,
    command: Text.min(1, "is empty").optional(),
    args: z.array(Text, expecting('a list, such as ["--port", "80"]')).optional(),
    env: z.record(VariableName, Text, expecting('a table, such as { CI = "1" }')).optional(),
    /** Variables whose values are keys, each read from a file. */
    env_files: z
      .record(VariableName, SecretFile, expecting('a table, such as { API_KEY = "keys/api" }'))
      .optional(),
    /** Variables that keep the value that they have in brokerd. */
    pass_env: oneOrMore(VariableName).optional(),
    cwd: SecretFile.optional(),
    sandbox: z.boolean(expecting("true or false, without quotes")).optional(),
    /** What its sandbox may read, and what it may also write. */
    read: oneOrMore(PathPattern).optional(),
    write: oneOrMore(PathPattern).optional(),
    url: ServerUrl.optional(),
    /** Holds a bearer token or, with `header`, that header's whole value. */
    secret_file: SecretFile.optional(),
    header: z
      .string(expecting("a header's name in quotes"))
      .regex(/^[\w-]{1,100}$/, 'must be the name of a header, such as "x-api-key"')
      .optional(),
    /** For one call. */
    timeout: Span.refine((ms) => ms <= 86_400_000, 'must be "24h" or less').optional(),
  },
  "[[mcp]]",
).superRefine((server, context) => {
  function refuse(keys: readonly (keyof typeof server)[], message: string): void {
    for (const key of keys)
      if (server[key] !== undefined) context.addIssue({ code: "custom", path: [key], message });
  }
  if (server.command !== undefined) refuse(["url", ...FOR_URL], "is given beside command; remove one");
  else if (server.url !== undefined) refuse(FOR_COMMAND, "is only for a server with a command; remove it");
  else context.addIssue({ code: "custom", path: ["command"], message: "is missing; add command or url" });
  if (!server.sandbox) refuse(FOR_SANDBOX, "holds only in a sandbox; add sandbox = true");
  if (server.secret_file === undefined) refuse(["header"], "has no value; add secret_file");
});
export type McpServerSettings = z.infer<typeof McpServerSettings>;

export const McpServers = oneOrMore(McpServerSettings)
  .refine((servers) => servers.length <= MAX_SERVERS, `lists more than ${MAX_SERVERS} servers; remove some`)
  .refine(
    (servers) => new Set(servers.map(({ name }) => name.toLowerCase())).size === servers.length,
    "gives two servers one name; rename one",
  );
