import { Command } from "commander";

export async function runProgram(argv: string[]): Promise<void> {
  const program = new Command("bx");
  (await import("./chat/command.ts")).addChatCommand(program);
  (await import("./demo/command.ts")).addDemoCommand(program);
  await program.parseAsync(argv, { from: "user" });
}
