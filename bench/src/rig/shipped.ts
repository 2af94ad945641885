// Boxmaker as it is built and shipped.
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Home, locateHome, prepareHome } from "@boxmaker/servicekit";
import { grantsToml, type Workload } from "../workload/workload.ts";
import type { Run } from "./run.ts";
import { type Server, startServer } from "./server.ts";

const DIST = join(import.meta.dirname, "../../../packages/bx/dist");
const MAX_COMMAND_MS = 60_000;

export const BX = join(DIST, "bx.cjs");

export function makeHome(run: Run, { grants }: Workload): Home {
  const home = locateHome(run.folder());
  prepareHome(home);
  writeFileSync(join(home.grants, "bench.toml"), grantsToml(grants));
  return home;
}

/** Settings such as `NODE_EXTRA_CA_CERTS` slow every start of Node alike, which would flatter our ratios. */
export function environmentOf(home: Home): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !name.startsWith("NODE_"));
  return { ...Object.fromEntries(kept), BX_HOME: home.root };
}

export function startBrokerd(run: Run, home: Home): Promise<Server> {
  const command = [process.execPath, join(DIST, "brokerd.mjs")] as const;
  return startServer(run, { command, socket: home.agentSocket, options: { env: environmentOf(home) } });
}

/** Runs Node to its end, with this home as Boxmaker's. */
export function runNode(
  home: Home,
  args: string[],
  input?: string,
): { status: number | null; stdout: string } {
  return spawnSync(process.execPath, args, {
    env: environmentOf(home),
    encoding: "utf8",
    input,
    // With input, it is a hook, which gives its reasons on standard error.
    stdio: input === undefined ? ["ignore", "pipe", "inherit"] : "pipe",
    timeout: MAX_COMMAND_MS,
  });
}
