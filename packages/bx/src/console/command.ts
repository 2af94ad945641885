import type { Command } from "commander";
import { dataCommand } from "../commands/data-command.ts";
import { usageError } from "../exit.ts";

const MAX_PORT = 65_535;

function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw usageError(`--port cannot be "${text}"; give a whole number up to ${MAX_PORT}`);
}

export function addConsole(program: Command): void {
  dataCommand(program, "console", "review, look back and edit grants in a browser")
    .option("--port <number>", "where it listens, on 127.0.0.1 (default: any free port)", port)
    .option("--no-open", "print the link, and open no browser")
    .action(async (options) => (await import("./run.ts")).runConsole(options));
}
