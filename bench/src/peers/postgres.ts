import { execFileSync, spawnSync } from "node:child_process";
import { chownSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Run } from "../rig/run.ts";
import { startServer } from "../rig/server.ts";

const PORT = 5432;
const MAX_READY_TRIES = 100;
const READY_POLL_MS = 100;

export interface Cluster {
  readonly host: string;
  readonly port: number;
  readonly username: string;
  readonly database: string;
}

/** Postgres refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"]));
  return { uid: id("-u"), gid: id("-g") };
}

/** A new cluster with default settings, on a Unix socket in its own folder and on no TCP port. */
export async function startPostgres(run: Run): Promise<Cluster> {
  const folder = run.folder();
  const user = owner();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  execFileSync("initdb", ["-D", folder, "-U", "bench", "-A", "trust", "-E", "UTF8", "--no-locale"], options);
  await startServer(run, {
    command: ["postgres", "-D", folder, "-k", folder, "-p", String(PORT), "-c", "listen_addresses="],
    socket: join(folder, `.s.PGSQL.${PORT}`),
    options,
  });
  // The socket opens a moment before queries are taken.
  const isReady = (): boolean => spawnSync("pg_isready", ["-h", folder, "-p", String(PORT)]).status === 0;
  for (let tries = 0; tries < MAX_READY_TRIES && !isReady(); tries++) await sleep(READY_POLL_MS);
  return { host: folder, port: PORT, username: "bench", database: "postgres" };
}
