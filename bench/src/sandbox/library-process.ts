// sandbox-runtime as a library, in a process of its own since it is a singleton. Runs each command that it is sent.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { SandboxManager, type SandboxRuntimeConfig } from "@anthropic-ai/sandbox-runtime";

export interface Outcome {
  readonly output: string;
  readonly tookMs: number;
  /** Requests that its filter has seen so far. */
  readonly filtered: number;
}

const config = JSON.parse(process.argv[2] as string) as SandboxRuntimeConfig;
let filtered = 0;
config.network.filterRequest = async () => {
  filtered++;
  return { action: "allow" };
};
await SandboxManager.initialize(config);

process.on("message", async (command: string) => {
  const startedMs = performance.now();
  const {
    argv: [program = "", ...args],
    env,
  } = await SandboxManager.wrapWithSandboxArgv(command);
  const { stdout } = await promisify(execFile)(program, args, { env });
  SandboxManager.cleanupAfterCommand();
  process.send?.({ output: stdout, tookMs: performance.now() - startedMs, filtered } satisfies Outcome);
});
process.on("disconnect", () => SandboxManager.reset().then(() => process.exit()));
process.send?.("ready");
