import { isIPv4 } from "node:net";
import {
  BoxError,
  type Class,
  describeIssues,
  describeProblem,
  isAbove,
  type ModelChoice,
  ModelSettings,
  messageOf,
} from "@boxmaker/bxcore";
import { type Home, readSecret, readSettings } from "@boxmaker/servicekit";

const DEFAULT_CONTEXT_TOKENS = { local: 32_768, remote: 128_000 };
const DEFAULT_MAX_STEPS = 100;
const DEFAULT_MAX_TOKENS = 10_000_000;
const DEFAULT_MAX_RETRIES = 5;

/** The only origin to which each well-known key in a client's environment is sent. */
const COMPANIES: Record<string, { api: Endpoint["api"]; variable: string }> = {
  "https://api.anthropic.com": { api: "anthropic", variable: "ANTHROPIC_API_KEY" },
  "https://api.openai.com": { api: "openai", variable: "OPENAI_API_KEY" },
};

/**
 * Models that run on no machine of one's own, so a loopback port that serves one is a gateway: those that Ollama
 * passes on to its cloud, and the families whose weights are not published.
 */
const HOSTED_MODEL = /[:-]cloud$|(^|[/.:])(claude-|gemini-|grok-[3-9]|chatgpt-|gpt-[3-9]|o[134](-|$))/i;

/** A model and how it may be used. It says where its key is, and never holds it. */
export interface Endpoint {
  /** The base URL of the API, such as `http://127.0.0.1:8080/v1`. */
  readonly url: string;
  readonly model: string;
  readonly api: "openai" | "anthropic";
  readonly temperature?: number;
  /** The highest class of session that may talk to it. */
  readonly maxTaint: Class;
  readonly contextTokens: number;
  readonly maxSteps: number;
  readonly maxTokens: number;
  readonly maxRetries: number;
  readonly keyFile?: string;
  /** A variable in the client's environment. loopd never looks in its own. */
  readonly keyVariable?: string;
}

/** `[model]` in brokerd.toml as it is now, overridden by `choice`. */
export async function resolveEndpoint(home: Home, choice: ModelChoice = {}): Promise<Endpoint> {
  const settings = await readSettings(home);
  if (settings.problems) {
    const problems = settings.problems.map(describeProblem).join("; ");
    throw new BoxError("config_invalid", `${problems}; see docs/runbook.md#config-invalid`);
  }
  const configured = settings.value.model;
  const chosen = { url: choice.url ?? configured?.url, model: choice.model ?? configured?.model };
  if (chosen.url === undefined) throw notConfigured(home);
  if (chosen.model === undefined) {
    throw new BoxError("invalid_request", "--url needs a model's name; add --model NAME");
  }
  const checked = ModelSettings.safeParse(chosen);
  if (!checked.success) throw new BoxError("invalid_request", `--${describeIssues(checked.error)}`);

  const url = baseUrl(checked.data.url);
  const company = COMPANIES[new URL(url).origin];
  const local = isLoopback(url) && !HOSTED_MODEL.test(checked.data.model);
  // A key and a lax max_taint are trust in one server, and do not follow --url to another.
  const trusted = configured && baseUrl(configured.url) === url ? configured : undefined;
  const usual: Class = local ? "secret" : "private";
  // One port may serve models of both kinds, so trust in one does not follow --model to a hosted one.
  const isGateway = isLoopback(url) && !local;
  const limit = isGateway && trusted?.model !== checked.data.model ? undefined : trusted?.max_taint;
  return {
    url,
    model: checked.data.model,
    api: choice.api ?? trusted?.api ?? company?.api ?? configured?.api ?? "openai",
    temperature: configured?.temperature,
    // A strict one does follow, because another URL may be another name for the same server.
    maxTaint: limit ?? stricterLimit(configured?.max_taint ?? usual, usual),
    contextTokens: trusted?.context_tokens ?? DEFAULT_CONTEXT_TOKENS[local ? "local" : "remote"],
    maxSteps: configured?.max_steps ?? DEFAULT_MAX_STEPS,
    maxTokens: configured?.max_tokens ?? DEFAULT_MAX_TOKENS,
    maxRetries: configured?.max_retries ?? DEFAULT_MAX_RETRIES,
    keyFile: trusted?.secret_file,
    keyVariable: trusted?.secret_file ? undefined : (trusted?.secret_env ?? company?.variable),
  };
}

export function stricterLimit(one: Class, other: Class): Class {
  return isAbove(one, other) ? other : one;
}

export function baseUrl(text: string): string {
  return new URL(text).href.replace(/\/+$/, "");
}

export async function readKeyFile(home: Home, keyFile: string): Promise<string> {
  try {
    return await readSecret(home, keyFile);
  } catch (error) {
    const why = `cannot read the secret_file of [model] (${messageOf(error)})`;
    throw new BoxError("secret_unreadable", `${why}; see docs/runbook.md#model-not-configured`);
  }
}

function isLoopback(url: string): boolean {
  const { hostname } = new URL(url);
  return (
    hostname === "localhost" || hostname === "[::1]" || (isIPv4(hostname) && hostname.startsWith("127."))
  );
}

function notConfigured(home: Home): BoxError {
  const lines = [
    `no model is configured. Add this to ${home.settings}:`,
    "",
    "[model]",
    'url = "http://127.0.0.1:8080/v1"  # llama-server; for Ollama, port 11434',
    'model = "qwen3"',
    "",
    'For Claude, set url = "https://api.anthropic.com/v1" and ANTHROPIC_API_KEY.',
    "Or pass --url and --model; see docs/runbook.md#model-not-configured",
  ];
  return new BoxError("model_not_configured", lines.join("\n"));
}
