// A team's server side as `bx team setup --cluster` lays it out, with TLS to machines and between nodes.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { makeCertificate } from "../../../packages/console-api/test/servers/certificate.ts";
import { startPostgres } from "../../../packages/console-api/test/servers/local.ts";
import { findProgram, Program } from "../../../packages/console-api/test/servers/program.ts";
import { freePort, LOOPBACK, NATS_READY } from "../../../packages/console-api/test/servers/server.ts";
import { Instance, joinBy } from "../../../packages/console-api/test/team.ts";
import type { Run } from "../rig/run.ts";
import { BX } from "../rig/shipped.ts";

const NODES = 3;
/** Hundreds may wait at once, and their looking must not be the load. */
const LOOK_MS = 1000;
const MAX_WAIT_MS = 120_000;

export async function until(what: string, isSo: () => boolean | Promise<boolean>): Promise<void> {
  for (const deadlineMs = Date.now() + MAX_WAIT_MS; !(await isSo()); await sleep(LOOK_MS))
    if (Date.now() > deadlineMs) throw new Error(`gave up waiting until ${what}`);
}

const pidIn = (file: string): number => Number.parseInt(readFileSync(file, "utf8"), 10);

async function startNode(run: Run, config: string) {
  const [port, monitor] = [await freePort(), await freePort()];
  const pidFile = `${config}.pid`;
  const program = new Program({
    command: [findProgram("nats-server"), "-c", config, "-p", `${port}`, "-m", `${monitor}`, "-P", pidFile],
    ready: NATS_READY,
    stopSignal: "SIGKILL",
  });
  run.cleanUp.defer(() => program.stop());
  await program.start();
  async function count(page: string, field: string): Promise<number> {
    const reply = await fetch(`http://${LOOPBACK}:${monitor}/${page}`);
    return ((await reply.json()) as Record<string, number>)[field] ?? 0;
  }
  return {
    url: `tls://${LOOPBACK}:${port}`,
    pid: pidIn(pidFile),
    clients: () => count("varz", "connections"),
    peers: () => count("varz", "remotes"),
    kill: () => program.stop(),
  };
}

export type Site = Awaited<ReturnType<typeof startSite>>;

export async function startSite(run: Run) {
  const keys = run.folder();
  const { ca, cert, key } = makeCertificate(run.folder());
  const routes = await Promise.all(
    Array.from({ length: NODES }, async () => `${LOOPBACK}:${await freePort()}`),
  );
  const tls = ["--tls-cert", cert, "--tls-key", key, "--tls-ca", ca];
  execFileSync(process.execPath, [BX, "team", "setup", keys, "--cluster", routes.join(), ...tls]);
  const nodes = await Promise.all(routes.map((_, n) => startNode(run, join(keys, `nats-${n + 1}.conf`))));
  for (const node of nodes) await until("the nodes have met", async () => (await node.peers()) === NODES - 1);
  const postgres = run.cleanUp.use(await startPostgres());

  const port = await freePort();
  const env = {
    BX_CONSOLE_URL: `http://${LOOPBACK}:${port}`,
    BX_DATABASE_URL: postgres.url,
    BX_NATS_URL: nodes.map(({ url }) => url).join(),
    BX_CONSOLE_KEYS: keys,
    BX_CA_FILE: ca,
  };
  const instanceAt = (at: number): Instance => run.cleanUp.use(new Instance(at, env, [BX, "team", "serve"]));
  const [survivor, victim] = [instanceAt(port), instanceAt(await freePort())];
  await survivor.start();
  // The worst node to lose is the one that carries the instance which is left.
  const doomed = nodes[(await Promise.all(nodes.map((node) => node.clients()))).indexOf(1)];
  if (!doomed) throw new Error("the first instance is on no node");
  const admin = await joinBy(survivor.url, await survivor.setupLink(), "admin@example.com");
  await victim.start();
  return {
    admin,
    survivor,
    victim,
    doomed,
    databaseUrl: postgres.url,
    ca: readFileSync(ca, "utf8"),
    pids: {
      console: [survivor, victim].map(({ pid }) => pid as number),
      postgres: [pidIn(join(postgres.socketFolder, "data/postmaster.pid"))],
      nats: nodes.map(({ pid }) => pid),
    },
  };
}
