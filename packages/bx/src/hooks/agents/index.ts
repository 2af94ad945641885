import type { AgentName } from "../options.ts";
import type { Agent } from "./agent.ts";
import { CLAUDE } from "./claude.ts";
import { CODEX } from "./codex.ts";
import { GEMINI } from "./gemini.ts";

export const AGENTS: Record<AgentName, Agent> = { claude: CLAUDE, codex: CODEX, gemini: GEMINI };
