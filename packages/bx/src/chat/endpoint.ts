import { BoxError, describeIssues, describeProblem, ModelSettings, messageOf } from "@boxmaker/bxcore";
import type { Endpoint } from "@boxmaker/loopd";
import { type Home, readSecret, readSettings } from "@boxmaker/servicekit";
import { usageError } from "../exit.ts";
import type { ChatOptions } from "./command.ts";

type Flags = Pick<ChatOptions, "url" | "model" | "api">;

/** The only origin to which each key in the environment is sent. */
const COMPANIES: Record<string, { api: Endpoint["api"]; variable: string }> = {
  "https://api.anthropic.com": { api: "anthropic", variable: "ANTHROPIC_API_KEY" },
  "https://api.openai.com": { api: "openai", variable: "OPENAI_API_KEY" },
};

/** `[model]` in brokerd.toml, overridden by flags, with the key that was set for that endpoint. */
export async function resolveEndpoint(home: Home, flags: Flags, env: NodeJS.ProcessEnv): Promise<Endpoint> {
  const settings = await readSettings(home);
  if (settings.problems) {
    const problems = settings.problems.map(describeProblem).join("; ");
    throw new BoxError("config_invalid", `${problems}; see docs/runbook.md#config-invalid`);
  }
  const configured = settings.value.model;
  const chosen = { url: flags.url ?? configured?.url, model: flags.model ?? configured?.model };
  if (chosen.url === undefined) throw notConfigured(home);
  if (chosen.model === undefined) throw usageError("--url needs a model's name; add --model NAME");
  const checked = ModelSettings.safeParse(chosen);
  if (!checked.success) throw usageError(`--${describeIssues(checked.error)}`);

  const url = baseUrl(checked.data.url);
  const company = COMPANIES[new URL(url).origin];
  // A key and a max_taint are trust in one server, and do not follow --url to another.
  const trusted = configured && baseUrl(configured.url) === url ? configured : undefined;
  return {
    url,
    model: checked.data.model,
    api: flags.api ?? trusted?.api ?? company?.api ?? configured?.api ?? "openai",
    temperature: configured?.temperature,
    maxTaint: trusted?.max_taint,
    key: trusted?.secret_file ? await readKey(home, trusted.secret_file) : company && env[company.variable],
  };
}

function baseUrl(text: string): string {
  return new URL(text).href.replace(/\/+$/, "");
}

async function readKey(home: Home, secretFile: string): Promise<string> {
  try {
    return await readSecret(home, secretFile);
  } catch (error) {
    const why = `cannot read the secret_file of [model] (${messageOf(error)})`;
    throw new BoxError("secret_unreadable", `${why}; see docs/runbook.md#model-not-configured`);
  }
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
