import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { makeCluster } from "./cluster.ts";
import { findProgram, Program } from "./program.ts";
import { freePort, LOOPBACK, NATS_READY, POSTGRES_READY, postgresUrl, type TestServer } from "./server.ts";

interface LocalPostgres extends TestServer {
  readonly socketFolder: string;
}

/** Postgres refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync("id", [flag, "nobody"]));
  return { uid: id("-u"), gid: id("-g") };
}

/** A new cluster with default settings, so every commit is synced. */
export async function startPostgres(): Promise<LocalPostgres> {
  const initdb = realpathSync(findProgram("initdb"));
  const [user, port] = [owner(), await freePort()];
  await using cleanUp = new AsyncDisposableStack();
  // Root's own temporary folder may be closed to other users.
  const folder = mkdtempSync(join(user ? "/tmp" : tmpdir(), "bx-postgres-"));
  cleanUp.defer(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  const options = { ...user, cwd: folder, env: { PATH: process.env.PATH, LC_ALL: "C" } };
  const password = await makeCluster(initdb, options);
  const program = new Program({
    command: [join(dirname(initdb), "postgres"), "-D", "data", "-k", folder, "-h", LOOPBACK, "-p", `${port}`],
    options,
    ready: POSTGRES_READY,
    stopSignal: "SIGQUIT",
  });
  await program.start();
  cleanUp.defer(async () => {
    // A killed server leaves its shared memory behind, and only the next start removes it.
    await program.start();
    await program.stop();
  });
  const kept = cleanUp.move();
  return {
    url: postgresUrl(LOOPBACK, port, password),
    socketFolder: folder,
    kill: () => program.kill(),
    start: () => program.start(),
    [Symbol.asyncDispose]: () => kept.disposeAsync(),
  };
}

export async function startNats(configFile: string): Promise<TestServer> {
  const port = await freePort();
  const program = new Program({
    command: [findProgram("nats-server"), "-c", configFile, "-a", LOOPBACK, "-p", `${port}`],
    ready: NATS_READY,
    stopSignal: "SIGKILL",
  });
  await program.start();
  return {
    url: `nats://${LOOPBACK}:${port}`,
    kill: () => program.stop(),
    start: () => program.start(),
    [Symbol.asyncDispose]: () => program.stop(),
  };
}
