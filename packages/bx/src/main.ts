#!/usr/bin/env node
import { endWhenOutputCloses, reportFailure } from "./terminal/output.ts";

async function main(argv: string[]): Promise<void> {
  const { runProgram } = await import("./program.ts");
  await runProgram(argv);
}

const argv = process.argv.slice(2);
endWhenOutputCloses();
main(argv).catch((error) => reportFailure({ json: argv.includes("--json") }, error));
