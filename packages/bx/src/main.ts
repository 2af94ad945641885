// Agents' hooks run `bx hook` or `bx decide` before every tool call, so whatever this file imports is paid for each time.
import { parseInvocation } from "./calls/options.ts";
import { runCall } from "./calls/run.ts";
import { parseHook } from "./hooks/options.ts";
import { runHook } from "./hooks/run.ts";
import { parseRun } from "./run/options.ts";
import { endWhenOutputCloses, reportFailure } from "./terminal/output.ts";

async function main(argv: string[]): Promise<void> {
  const hook = parseHook(argv);
  if (hook) return runHook(hook);
  const run = parseRun(argv);
  if (run) return (await import("./run/run.ts")).runInSandbox(run);
  const invocation = parseInvocation(argv);
  if (invocation) return runCall(invocation);
  const { runProgram } = await import("./program.ts");
  return runProgram(argv);
}

const argv = process.argv.slice(2);
// Under `bx run`, standard output and any --json are the program's.
const ownsOutput = argv[0] !== "run";
if (ownsOutput) endWhenOutputCloses();
main(argv).catch((error) => reportFailure({ json: ownsOutput && argv.includes("--json") }, error));
