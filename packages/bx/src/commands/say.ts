import { printableLine } from "@boxmaker/bxcore";
import { locateHome } from "@boxmaker/servicekit";
import type { Command } from "commander";
import { usageError } from "../exit.ts";
import { sendWords } from "../services/words.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { dataCommand } from "./data-command.ts";
import { sessionName } from "./session-option.ts";

export function addSay(program: Command): void {
  dataCommand(program, "say", "tell the broker what a person typed, so that it can vouch")
    .argument("<text>", "the person's own words; never a model's, a file's or a pipe's")
    .requiredOption("-s, --session <name>", "the session in which they typed it", sessionName)
    .action(say);
}

async function say(text: string, options: OutputOptions & { session: string }): Promise<void> {
  if (text.trim() === "" || text === "-")
    throw usageError("give the person's words as the argument; standard input never vouches");
  report(options, await sendWords(locateHome(), options.session, text), ({ kept }) =>
    kept
      ? `These words can now vouch in session ${printableLine(options.session)}.`
      : "Nothing was kept, since no grant has vouch.",
  );
}
