import type { Environment } from "./person/person.ts";
import { type Registry, urlsIn } from "./person/registries.ts";

const PASSED =
  /^(TERM|COLORTERM|TERM_PROGRAM(_VERSION)?|(NO|FORCE)_COLOR|LANG|LANGUAGE|LC_(ALL|COLLATE|CTYPE|MESSAGES|MONETARY|NUMERIC|TIME)|TZ|USER|LOGNAME|EDITOR|VISUAL|PAGER|CI|GIT_(AUTHOR|COMMITTER)_(NAME|EMAIL)|(PY|RB|NOD)ENV_VERSION|RUSTUP_TOOLCHAIN|CONDA_DEFAULT_ENV|GO(PRIVATE|NOSUMDB|SUMDB|TOOLCHAIN)|ANTHROPIC_MODEL)$/;
/** Passed without any user, password or query. */
const URLS = /^((ANTHROPIC|OPENAI|GOOGLE_GEMINI)_BASE_URL|OPENAI_API_BASE|COREPACK_NPM_REGISTRY)$/;
/** Passed where what they name can be seen inside. */
const PLACES = /^(SHELL|JAVA_HOME|GOROOT|CONDA_PREFIX|VIRTUAL_ENV|DEVELOPER_DIR|SDKROOT)$/;

/** The variables that set a manager's slot inside. npm's are in a file, so that a project's own still win. */
const REGISTRY_VARIABLES: Readonly<Record<string, readonly string[]>> = {
  "pnpm main": ["pnpm_config_registry"],
  "yarn main": ["YARN_NPM_REGISTRY_SERVER", "YARN_REGISTRY"],
  "pip main": ["PIP_INDEX_URL"],
  "pip extra": ["PIP_EXTRA_INDEX_URL"],
  "uv main": ["UV_DEFAULT_INDEX"],
  "uv extra": ["UV_INDEX"],
  "go main": ["GOPROXY"],
};

/** The little of a person's environment that goes in. `inside` gives a path as it is seen there, if it is. */
export function passedVariables(
  env: Environment,
  inside: (path: string) => string | undefined,
): Record<string, string> {
  const passed: Record<string, string> = {};
  for (const [name, value = ""] of Object.entries(env)) {
    let kept: string | undefined;
    if (PASSED.test(name)) kept = value;
    else if (URLS.test(name)) kept = urlsIn(value)[0]?.replace(/\/$/, "");
    else if (PLACES.test(name) && value.startsWith("/")) kept = inside(value);
    if (kept) passed[name] = kept;
  }
  return passed;
}

export function registryVariables(registries: readonly Registry[]): Record<string, string> {
  const env: Record<string, string> = {};
  const add = (name: string, value: string): void => {
    env[name] = env[name] ? `${env[name]}${name === "GOPROXY" ? "," : " "}${value}` : value;
  };
  for (const { manager, slot, url } of registries.filter(({ inProject }) => !inProject)) {
    for (const name of REGISTRY_VARIABLES[`${manager} ${slot}`] ?? []) add(name, url);
    if (manager === "pip" && url.startsWith("http:")) add("PIP_TRUSTED_HOST", new URL(url).host);
    if (manager === "cargo" && slot !== "main") {
      env[`CARGO_REGISTRIES_${slot.toUpperCase().replace(/\W/g, "_")}_INDEX`] = url;
    }
  }
  return env;
}

/** It has the project's registries too, since a project's `.npmrc` is masked as a credential file. */
export function npmrc(registries: readonly Registry[]): string {
  return registries
    .filter(({ manager, slot }) => manager === "npm" || (manager === "pnpm" && slot.startsWith("@")))
    .map(({ slot, url }) => `${slot === "main" ? "" : `${slot}:`}registry=${JSON.stringify(url)}\n`)
    .join("");
}
