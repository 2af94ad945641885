import { Gate } from "@boxmaker/bxcore";
import { type Command, Option } from "commander";
import { usageError } from "../exit.ts";

export function requestId(text: string): string {
  if (!/\w/.test(text)) throw usageError(`"${text}" is not a request's id; bx requests lists them`);
  return text;
}

/** The options of `SigningOptions`. */
export function withSigningOptions(command: Command): Command {
  return command
    .addOption(new Option("--as <name>", "sign with this approver's key in the home").conflicts("key"))
    .option("--key <file>", "sign with the key in this file")
    .addOption(new Option("--gate <gate>", "this gate only").choices(Gate.options));
}
