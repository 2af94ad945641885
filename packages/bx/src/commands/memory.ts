import type { Command } from "commander";

export function addMemory(program: Command): void {
  program.command("memory").description("look at and manage what agents remember");
}
