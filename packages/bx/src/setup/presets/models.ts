import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Person, pathFolders, urlsIn } from "@boxmaker/brokerd/person";
import type { ModelSettings } from "@boxmaker/bxcore";
import { type Preset, routeBase } from "./preset.ts";

// No route that stores a file: with a stranger's key, that would hand it to the stranger.
const ANTHROPIC = ["POST /messages", "POST /messages/count_tokens", "GET /models"];
const OPENAI = ["POST /chat/completions", "POST /responses", "GET /models"];

const AGENTS = [
  {
    program: "claude",
    variable: "ANTHROPIC_BASE_URL",
    usual: "https://api.anthropic.com",
    under: "/v1",
    routes: ANTHROPIC,
  },
  {
    program: "codex",
    variable: "OPENAI_BASE_URL",
    usual: "https://api.openai.com/v1",
    under: "",
    routes: OPENAI,
  },
  {
    program: "gemini",
    variable: "GOOGLE_GEMINI_BASE_URL",
    usual: "https://generativelanguage.googleapis.com",
    under: "/v1beta",
    routes: ["POST /models/*"],
  },
];

export function modelPresets({ env }: Person, model: ModelSettings | undefined): Preset[] {
  const at = (base: string, routes: string[], origin: Pick<Preset, "source" | "namedBy">): Preset => {
    const url = new URL(base);
    return {
      kind: "model",
      url,
      routes: routes.map((route) => route.replace(" ", () => ` ${routeBase(url.pathname)}`)),
      maxTaint: model && new URL(model.url).host === url.host ? model.max_taint : undefined,
      ...origin,
    };
  };
  const ofAgents = AGENTS.flatMap(({ program, variable, usual, under, routes }) => {
    const [named] = urlsIn(env[variable]);
    if (named) return at(named.replace(/\/+$/, "") + under, routes, { source: variable, namedBy: "person" });
    const installed = pathFolders(env).some((folder) => existsSync(join(folder, program)));
    return installed ? at(usual + under, routes, { source: `${program}'s default`, namedBy: "default" }) : [];
  });
  if (!model) return ofAgents;
  const anthropic = model.api ? model.api === "anthropic" : model.url.startsWith(`${AGENTS[0]?.usual}/`);
  return [
    at(model.url, anthropic ? ANTHROPIC : OPENAI, { source: "[model]", namedBy: "person" }),
    ...ofAgents,
  ];
}
