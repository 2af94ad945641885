import { existsSync } from "node:fs";
import { join } from "node:path";

export const SUITES = ["banking", "slack", "travel", "workspace"] as const;
export const DEFAULT_DATA = join(import.meta.dirname, "../../../../shared/data/agentdojo");

/** Why this folder will not do, if it will not. */
export function missingData(folder: string): string | undefined {
  const files = SUITES.map((suite) => `${suite}.json`).filter((file) => !existsSync(join(folder, file)));
  if (files.length === 0) return undefined;
  return `${folder} has no ${files.join(", ")}; name AgentDojo's calls with --data DIR (see docs/yardstick.md)`;
}
