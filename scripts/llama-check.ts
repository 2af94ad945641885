/**
 * Runs the built `bx chat` against a real llama-server, and checks that a read was decided and logged,
 * and that a turn goes on after the server's context has overflowed.
 */
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const BX = join(import.meta.dirname, "../packages/bx/dist/bx.cjs");
const START_TIMEOUT_MS = 180_000;
const POLL_MS = 200;
const SERVER_LOG_TAIL_CHARS = 2000;
/** The second step shows that the server takes the call and its result back as history. */
const MAX_STEPS = 2;
const FILE = "notes.txt";
/** Far below the context that loopd assumes, so it is the server that reports the overflow. */
const CONTEXT_TOKENS = 4096;
const OVERFLOW_STEPS = 12;

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

async function untilHealthy(server: ChildProcess, origin: string, logFile: string): Promise<void> {
  await once(server, "spawn").catch(() => {
    throw new Error("llama-server is not on PATH; conda-forge's llama.cpp has it");
  });
  const deadline = Date.now() + START_TIMEOUT_MS;
  while (server.exitCode === null && Date.now() < deadline) {
    if ((await fetch(`${origin}/health`).catch(() => undefined))?.ok) return;
    await sleep(POLL_MS);
  }
  throw new Error(
    `llama-server did not start:\n${readFileSync(logFile, "utf8").slice(-SERVER_LOG_TAIL_CHARS)}`,
  );
}

function check(holds: unknown, claim: string): void {
  console.log(`${holds ? "ok    " : "FAILED"} ${claim}`);
  if (!holds) process.exitCode = 1;
}

function chatAndCheck(root: string, origin: string): void {
  const [home, workspace] = [join(root, "home"), join(root, "shop")];
  mkdirSync(join(home, "grants"), { recursive: true, mode: 0o700 });
  mkdirSync(workspace);
  writeFileSync(join(workspace, FILE), "The shop sells boxes.\n");
  const grant = `[[grant]]\nname = "read"\ntool = "read_file"\npaths = [${JSON.stringify(workspace)}]\n`;
  writeFileSync(join(home, "grants/shop.toml"), grant);

  const options = { cwd: workspace, env: { ...process.env, BX_HOME: home }, encoding: "utf8" } as const;
  const bx = (...args: string[]) => spawnSync(process.execPath, [BX, ...args], options);
  try {
    const model = ["--url", `${origin}/v1`, "--model", "local"];
    const ask = ["chat", `Read ${FILE} and say what the shop sells.`, ...model];
    const chat = bx(...ask, "--max-steps", `${MAX_STEPS}`);
    console.log(chat.stdout + chat.stderr);
    check(chat.status === 0 || chat.stderr.includes("limit_reached"), "the server accepted every request");

    const lines = bx("log", "--json", "--tool", "read_file").stdout.split("\n").filter(Boolean);
    const events: Record<string, unknown>[] = lines.map((line) => JSON.parse(line));
    const allowed = events.find(({ type, outcome }) => type === "decision" && outcome === "allowed");
    const result = events.find(({ type, call }) => type === "result" && call === allowed?.call);
    check(allowed, "the model's read_file was decided and logged");
    check(result && result.reason === undefined, "the file was read, and its result logged");

    writeFileSync(join(workspace, FILE), "The shop sells boxes.\n".repeat(1000));
    const long = bx(...ask, "--max-steps", `${OVERFLOW_STEPS}`);
    console.log(long.stdout + long.stderr);
    check(long.stdout.includes("summarised older messages"), "an overflow led to a compaction");
    check(long.status === 0 || long.stderr.includes("limit_reached"), "the turn went on after it");
    check(bx("audit", "verify").status === 0, "the log verifies");
  } finally {
    bx("down");
  }
}

async function main(modelFile: string | undefined): Promise<void> {
  if (!modelFile || !existsSync(modelFile)) throw new Error("usage: node scripts/llama-check.ts MODEL.gguf");
  if (!existsSync(BX)) throw new Error("bx is not built; run pnpm build");
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  const root = realpathSync(mkdtempSync(join(tmpdir(), "bx-llama-")));
  const args = ["--jinja", "--model", modelFile, "--host", "127.0.0.1", "--port", `${port}`];
  // A pipe would fill while bx runs, since nothing reads it then, and the server would stall.
  const logFile = join(root, "llama.log");
  const server = spawn("llama-server", [...args, "--ctx-size", `${CONTEXT_TOKENS}`], {
    stdio: ["ignore", "ignore", openSync(logFile, "w")],
  });
  try {
    await untilHealthy(server, origin, logFile);
    chatAndCheck(root, origin);
  } finally {
    server.kill();
    rmSync(root, { recursive: true, force: true });
  }
}

await main(process.argv[2]).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
