// Real Postgres and NATS for tests: in containers where a Docker engine answers, from local programs otherwise.
import { spawnSync } from "node:child_process";
import postgres from "postgres";
import * as local from "./servers/local.ts";
import type { TestServer } from "./servers/server.ts";

const MAX_DOCKER_ANSWER_MS = 10_000;

export interface TestPostgres extends TestServer {
  /** The URL of a new, empty database on this server. */
  freshDatabase(): Promise<string>;
}

interface Source {
  startPostgres(): Promise<TestServer>;
  startNats(configFile: string): Promise<TestServer>;
}

let hasDocker: boolean | undefined;

function dockerAnswers(): boolean {
  hasDocker ??= spawnSync("docker", ["version"], { timeout: MAX_DOCKER_ANSWER_MS }).status === 0;
  return hasDocker;
}

async function source(): Promise<Source> {
  const wish = process.env.BX_TEST_SERVERS || undefined;
  if (wish !== undefined && wish !== "local" && wish !== "docker") {
    throw new Error(`BX_TEST_SERVERS is "${wish}". Set it to local or docker, or leave it unset.`);
  }
  const inDocker = wish ? wish === "docker" : dockerAnswers();
  return inDocker
    ? import("./servers/containers.ts")
    : { startPostgres: local.startPostgres, startNats: local.startNats };
}

export async function startPostgres(): Promise<TestPostgres> {
  const server = await (await source()).startPostgres();
  let databases = 0;
  async function freshDatabase(): Promise<string> {
    const name = `test_${++databases}`;
    const sql = postgres(server.url, { max: 1 });
    await sql`CREATE DATABASE ${sql(name)}`.finally(() => sql.end());
    return new URL(name, server.url).href;
  }
  return { ...server, freshDatabase };
}

/** The address in the file is overridden with a free port on loopback. */
export async function startNats(configFile: string): Promise<TestServer> {
  return (await source()).startNats(configFile);
}
