import { execFile } from "node:child_process";
import { join } from "node:path";
import { freePort } from "../../packages/console-api/test/servers/server.ts";

const MAX_OUTPUT_BYTES = 64 * 2 ** 20;

/** A project and ports of its own, so that a stack which is in use is left alone. */
export const project = `boxmaker-check-${process.pid}`;
const [consolePort, natsPort] = [await freePort(), await freePort()];
export const consoleUrl = `http://127.0.0.1:${consolePort}`;
const env = {
  ...process.env,
  COMPOSE_PROJECT_NAME: project,
  COMPOSE_FILE: "docker-compose.yml",
  COMPOSE_PROFILES: undefined,
  BX_CONSOLE_PORT: `${consolePort}`,
  BX_NATS_PORT: `${natsPort}`,
  BX_CONSOLE_URL: consoleUrl,
  BX_NATS_PUBLIC_URL: undefined,
  BX_WORK: undefined,
};

function run(words: string[], mayFail: boolean, program: string = "docker"): Promise<string> {
  const options = { cwd: join(import.meta.dirname, "../.."), env, maxBuffer: MAX_OUTPUT_BYTES };
  return new Promise((resolve, reject) =>
    execFile(program, words, options, (error, output) =>
      error && !(mayFail && output) ? reject(new Error(`${output}${error.message}`)) : resolve(output.trim()),
    ).stdin?.end(),
  );
}

export const docker = (...words: string[]): Promise<string> => run(words, false);
export const script = (...words: string[]): Promise<string> => run(words, false, "sh");
export const compose = (...words: string[]): Promise<string> => docker("compose", ...words);

/** As a person runs it. A denial has an exit code of its own, and is still an answer. */
export async function bx<Reply>(...words: string[]): Promise<Reply> {
  return JSON.parse(await run(["compose", "run", "--rm", "-T", "bx", ...words, "--json"], true));
}
