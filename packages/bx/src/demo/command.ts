import type { Command } from "commander";

export function addDemoCommand(program: Command): void {
  program
    .command("demo")
    .description("watch a leak being stopped; needs no key and no network")
    .option("--console", "then leave the console open, with more sessions in it")
    .option("--no-open", "with --console, print the link and open no browser")
    .action(async (options) => {
      await (await import("./run.ts")).runDemo(options);
    });
}
