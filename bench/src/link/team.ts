// A team as it is shipped: `bx team serve` on real Postgres and NATS, and machines that `bx login` enrolled.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Home } from "@boxmaker/servicekit";
import { startTeam, type Team } from "../../../packages/console-api/test/team.ts";
import type { Run } from "../rig/run.ts";
import { BX, environmentOf } from "../rig/shipped.ts";

interface Command {
  readonly child: ChildProcess;
  /** Rejects unless the exit code is 0. */
  readonly done: Promise<void>;
}

export async function startShippedTeam(run: Run): Promise<Team> {
  // Docker's port proxy would slow the side that makes the most round trips, and flatter ours.
  process.env.BX_TEST_SERVERS = "local";
  return run.cleanUp.use(await startTeam({ reviewers: 1, program: [BX, "team", "serve"] }));
}

export function startBx(run: Run, home: Home, args: string[]): Command {
  const child = spawn(process.execPath, [BX, ...args], {
    env: environmentOf(home),
    stdio: ["ignore", "ignore", "pipe"],
  });
  let errors = "";
  child.stderr.on("data", (text) => {
    errors += text;
  });
  const done = once(child, "close").then(([code]) => {
    if (code !== 0) throw new Error(`bx ${args.join(" ")} ended with ${code}: ${errors}`);
  });
  const ended = done.catch(() => undefined);
  run.cleanUp.defer(() => {
    child.kill();
    return ended;
  });
  return { child, done };
}

/** Its broker must be running, or `bx login` would start one that outlives the run. */
export async function enrol(run: Run, team: Team, home: Home): Promise<void> {
  const { child, done } = startBx(run, home, ["login", team.url]);
  const code = new Promise<string>((resolve) => {
    child.stderr?.on("data", (text) => {
      const found = /user_code=([\w-]+)/.exec(`${text}`)?.[1];
      if (found) resolve(found);
    });
  });
  await Promise.all([done, code.then((userCode) => team.viewer.approveDevice(userCode))]);
}
