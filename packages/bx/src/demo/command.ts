import type { Command } from "commander";

export function addDemoCommand(program: Command): void {
  program
    .command("demo")
    .description("watch a leak being stopped; needs no key and no network")
    .action(async () => {
      await (await import("./run.ts")).runDemo();
    });
}
