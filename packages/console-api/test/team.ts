// A team's whole server side: Postgres, NATS and console-api, each a real process.
import { type ChildProcess, spawn } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import connect from "postgres";
import { builtOr } from "../../../scripts/tests/built.ts";
import { quickNode } from "../../../scripts/tests/quick-node.ts";
import { writeTeamKeys } from "../src/nats/keys.ts";
import type { Role } from "../src/world.ts";
import { Client, PASSWORD } from "./client.ts";
import { freePort, type TestServer } from "./servers/server.ts";
import { startNats, startPostgres } from "./servers.ts";

export const MAIN = builtOr(join(import.meta.dirname, "../src/main.ts"), "#console-api");

interface TeamOptions {
  readonly instances?: number;
  readonly reviewers?: number;
  /** What Node is given to run an instance, if not `MAIN`. */
  readonly program?: string[];
  /** More settings, for every instance. */
  readonly env?: Record<string, string>;
  /** A folder with an earlier team's `keys/` and `database.sql`. */
  readonly from?: string;
}

export const tokenOf = (link: string): string => new URL(link).hash.slice(1);

export class Instance implements TestServer {
  readonly url: string;
  readonly env: Record<string, string>;
  /** All that it has written, on either stream. */
  output = "";
  readonly #program: string[];
  #child: ChildProcess | undefined;
  #ended: Promise<number | null> = Promise.resolve(null);

  constructor(port: number, env: Record<string, string>, program: string[]) {
    this.#program = program;
    this.url = `http://127.0.0.1:${port}`;
    this.env = { ...env, BX_CONSOLE_PORT: `${port}` };
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  async start(): Promise<void> {
    if (this.#child) return;
    const from = this.output.length;
    const child = spawn(process.execPath, this.#program, {
      env: this.env,
      stdio: ["ignore", "pipe", "pipe"],
    });
    const abandon = (): void => void child.kill("SIGKILL");
    process.once("exit", abandon);
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (this.output += text));
    this.#child = child;
    this.#ended = new Promise<number | null>((resolve) => child.on("close", resolve)).finally(() => {
      this.#child = undefined;
      process.off("exit", abandon);
    });
    await this.#said(/"msg":"started"/, from);
  }

  async #said(pattern: RegExp, from: number): Promise<string> {
    for (;;) {
      const found = pattern.exec(this.output.slice(from));
      if (found) return found[0];
      if (!this.#child) throw new Error(`console-api ended:\n${this.output.slice(from)}`);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }

  setupLink(): Promise<string> {
    return this.#said(/http\S+\/join#\S+(?=\n)/, 0);
  }

  /** Its exit code. */
  stop(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    this.#child?.kill(signal);
    return this.#ended;
  }

  async kill(): Promise<void> {
    await this.stop("SIGKILL");
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.kill();
  }
}

/** With nobody in it yet. `url` is the first instance's. */
export async function startEmptyTeam({
  instances: count = 1,
  env = {},
  program = [MAIN],
  from,
}: TeamOptions = {}) {
  const parts = new AsyncDisposableStack();
  try {
    const keys = mkdtempSync(join(tmpdir(), "bx-team-"));
    parts.defer(() => rmSync(keys, { recursive: true, force: true }));
    if (from) cpSync(join(from, "keys"), keys, { recursive: true });
    await writeTeamKeys(keys);
    const postgres = parts.use(await startPostgres());
    const nats = parts.use(await startNats(join(keys, "nats.conf")));
    const databaseUrl = await postgres.freshDatabase();
    if (from) {
      const sql = connect(databaseUrl, { max: 1 });
      await sql.file(join(from, "database.sql")).finally(() => sql.end());
    }
    const ports = await Promise.all(Array.from({ length: count }, freePort));
    const url = `http://127.0.0.1:${ports[0]}`;
    const settings = {
      // The benchmarks start teams too, and must see what a user would.
      ...(process.env.VITEST ? quickNode() : {}),
      BX_CONSOLE_URL: url,
      BX_DATABASE_URL: databaseUrl,
      BX_NATS_URL: nats.url,
      BX_CONSOLE_KEYS: keys,
      ...env,
    };
    const instances = ports.map((port) => parts.use(new Instance(port, settings, program))) as [
      Instance,
      ...Instance[],
    ];
    await Promise.all(instances.map((instance) => instance.start()));
    return {
      url,
      keys,
      postgres,
      nats,
      databaseUrl,
      instances,
      [Symbol.asyncDispose]: () => parts.disposeAsync(),
    };
  } catch (error) {
    await parts.disposeAsync();
    throw error;
  }
}

export async function joinBy(url: string, link: string, email: string): Promise<Client> {
  const client = new Client(url);
  await client.post("/api/join", {
    token: tokenOf(link),
    name: email.split("@")[0],
    password: PASSWORD,
    email,
  });
  return client.signIn(email);
}

export type Team = Awaited<ReturnType<typeof startTeam>>;

/** Signed in: admin@, viewer@, and reviewer1@ and so on, at example.com. */
export async function startTeam(options: TeamOptions = {}) {
  const team = await startEmptyTeam(options);
  try {
    const admin = await joinBy(team.url, await team.instances[0].setupLink(), "admin@example.com");
    const add = async (email: string, role: Role): Promise<Client> =>
      joinBy(team.url, (await admin.post("/api/invitations", { email, role })).link, email);
    const [viewer, ...reviewers] = await Promise.all([
      add("viewer@example.com", "viewer"),
      ...Array.from({ length: options.reviewers ?? 2 }, (_, n) =>
        add(`reviewer${n + 1}@example.com`, "reviewer"),
      ),
    ]);
    return { ...team, admin, viewer, reviewers, add };
  } catch (error) {
    await team[Symbol.asyncDispose]();
    throw error;
  }
}
