import { generateProxyEnvVars } from "@anthropic-ai/sandbox-runtime/dist/sandbox/sandbox-utils.js";
import type { Layout } from "../../contract.ts";
import { SYSTEM_PATH } from "../programs.ts";
import { quote } from "../quote.ts";

/** The names that the library sets. The arguments only have to be present. */
const LIBRARY_NAMES = new Set(
  generateProxyEnvVars(1, 1, "ca", "token", true).map((each) => each.split("=")[0]),
);
/** Lists, in which the layout's part follows the library's. */
const JOINED_NAMES = new Set(["JAVA_TOOL_OPTIONS", "GIT_CONFIG_PARAMETERS"]);

export interface Places {
  readonly bash: string;
  readonly files: string;
  readonly tmp: string;
}

/**
 * The first thing to run once the sandbox is closed. The layout's environment is set only here, so that its PATH,
 * BASH_ENV or LD_PRELOAD cannot steer the programs that close it.
 */
export function entryScript(layout: Layout, { bash, files, tmp }: Places): string {
  const given: Record<string, string> = {};
  for (const [name, value] of Object.entries(layout.env)) {
    if (!/^[^=\0]+$/.test(name) || value.includes("\0"))
      throw new Error(`${JSON.stringify(name)} cannot be put in an environment`);
    given[name] = value.replaceAll("{files}", () => files);
  }
  const noProxy = given.NO_PROXY ?? given.no_proxy ?? "localhost";
  const env = {
    ...Object.fromEntries(
      Object.entries(given).filter(([name]) => JOINED_NAMES.has(name) || !LIBRARY_NAMES.has(name)),
    ),
    PATH: `${files}/bin:${given.PATH ?? SYSTEM_PATH}`,
    TMPDIR: given.TMPDIR ?? tmp,
    NO_PROXY: noProxy,
    no_proxy: given.no_proxy ?? noProxy,
    NODE_USE_ENV_PROXY: "1",
    BX_URL: layout.brokerUrl,
    BX_NODE: process.execPath,
  };
  const words = Object.entries(env).map(([name, value]) =>
    JOINED_NAMES.has(name) ? `${name}="$${name} "${quote(value)}` : quote(`${name}=${value}`),
  );
  return [
    `[ -d ${quote(env.TMPDIR)} ] || mkdir -p -- ${quote(env.TMPDIR)} || exit 126`,
    `cd -- ${quote(layout.folder)} || exit 126`,
    "bx_start=$BX_START",
    "unset BX_START OLDPWD SHLVL",
    `exec /usr/bin/env -- ${words.join(" ")} ${quote(bash)} --norc -p -c "$bx_start" bash`,
  ].join("\n");
}
