import { fork } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Run } from "../rig/run.ts";
import type { Outcome } from "./library-process.ts";

export interface Peer {
  /** What follows `node` to run `srt`, short of its command. */
  readonly srt: readonly string[];
  exec(command: string): Promise<Outcome>;
}

/** sandbox-runtime with one writable folder and one allowed host. Nothing is hidden, which is its fastest. */
export async function startPeer(
  run: Run,
  folder: string,
  host: string,
  env: NodeJS.ProcessEnv,
): Promise<Peer> {
  const config = JSON.stringify({
    network: { allowedDomains: [host], deniedDomains: [] },
    filesystem: { denyRead: [], allowWrite: [folder], denyWrite: [] },
  });
  const settings = join(run.folder(), "srt.json");
  writeFileSync(settings, config);
  const child = fork(join(import.meta.dirname, "library-process.ts"), [config], { cwd: folder, env });
  const exited = once(child, "exit");
  run.cleanUp.defer(async () => {
    if (child.connected) child.disconnect();
    await exited;
  });
  async function answer(): Promise<Outcome> {
    const [outcome] = await Promise.race([once(child, "message"), exited.then(() => [])]);
    if (!outcome) throw new Error("sandbox-runtime's process has ended");
    return outcome as Outcome;
  }
  await answer();
  const cli = fileURLToPath(new URL("cli.js", import.meta.resolve("@anthropic-ai/sandbox-runtime")));
  return {
    srt: [cli, "--settings", settings],
    exec(command) {
      child.send(command);
      return answer();
    },
  };
}
