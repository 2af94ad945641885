import { randomUUID } from "node:crypto";
import { dirname, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { GenericContainer, getContainerRuntimeClient, Wait } from "testcontainers";
import {
  freePort,
  LOOPBACK,
  MAX_START_MS,
  NATS_READY,
  POSTGRES_READY,
  postgresUrl,
  type TestServer,
} from "./server.ts";

const POSTGRES_IMAGE = process.env.BX_TEST_POSTGRES_IMAGE || "postgres:17-alpine";
const NATS_IMAGE = process.env.BX_TEST_NATS_IMAGE || "nats:2.11-alpine";
const POLL_MS = 50;

/** testcontainers would publish on every interface, and one test's NATS asks for no credentials. */
class LoopbackContainer extends GenericContainer {
  protected override async beforeContainerCreated(): Promise<void> {
    const bindings = Object.values<{ HostIp?: string }[]>(this.hostConfig.PortBindings);
    for (const binding of bindings.flat()) binding.HostIp = LOOPBACK;
  }
}

interface Plan {
  readonly container: GenericContainer;
  readonly port: number;
  /** What it logs once it serves, and how often on its first start. */
  readonly ready: readonly [line: string, times: number];
  url(host: string, port: number): string;
}

async function startContainer({ container, port, ready: [line, times], url }: Plan): Promise<TestServer> {
  // A port that Docker picks would change at each restart.
  const hostPort = await freePort();
  const started = await container
    .withExposedPorts({ container: port, host: hostPort })
    .withWaitStrategy(Wait.forLogMessage(line, times))
    .withStartupTimeout(MAX_START_MS)
    .start();
  const handle = (await getContainerRuntimeClient()).container.getById(started.getId());
  const isRunning = async (): Promise<boolean> => (await handle.inspect()).State.Running;
  const timesReady = async (): Promise<number> =>
    String(await handle.logs({ stdout: true, stderr: true })).split(line).length - 1;

  async function kill(): Promise<void> {
    if (await isRunning()) await handle.kill();
    await handle.wait();
  }
  async function start(): Promise<void> {
    if (await isRunning()) return;
    const before = await timesReady();
    await handle.start();
    for (const deadlineMs = Date.now() + MAX_START_MS; Date.now() < deadlineMs; await sleep(POLL_MS)) {
      if ((await timesReady()) > before) return;
    }
    throw new Error(`Container ${started.getName()} did not start again.`);
  }
  return {
    url: url(LOOPBACK, hostPort),
    kill,
    start,
    [Symbol.asyncDispose]: async () => void (await started.stop()),
  };
}

export function startPostgres(): Promise<TestServer> {
  const password = randomUUID();
  return startContainer({
    container: new LoopbackContainer(POSTGRES_IMAGE).withEnvironment({ POSTGRES_PASSWORD: password }),
    port: 5432,
    // The image first runs a server of its own to set the cluster up.
    ready: [POSTGRES_READY, 2],
    url: (host, port) => postgresUrl(host, port, password),
  });
}

export function startNats(configFile: string): Promise<TestServer> {
  const file = resolve(configFile);
  return startContainer({
    container: new LoopbackContainer(NATS_IMAGE)
      .withCopyDirectoriesToContainer([{ source: dirname(file), target: dirname(file) }])
      .withCommand(["nats-server", "-c", file, "-a", "0.0.0.0", "-p", "4222"]),
    port: 4222,
    ready: [NATS_READY, 1],
    url: (host, port) => `nats://${host}:${port}`,
  });
}
