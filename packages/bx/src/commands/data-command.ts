import type { Command } from "commander";
import { CALL_OPTIONS } from "../calls/options.ts";

/** A command that prints data, and so takes --json. */
export function dataCommand(parent: Command, name: string, description: string): Command {
  return parent.command(name).description(description).option("--json", CALL_OPTIONS.json.help);
}
