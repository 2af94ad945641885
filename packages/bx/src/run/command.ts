import type { Command } from "commander";
import { sessionName } from "../commands/session-option.ts";
import { type Publication, publication } from "./options.ts";

export function addRunCommand(program: Command): void {
  program
    .command("run")
    .description("run any program or agent in a sandbox")
    .usage("[options] -- <command...>")
    .argument("<command...>", "the program and its arguments")
    .passThroughOptions()
    .option("-s, --session <name>", "the session that it belongs to (default: a new one)", sessionName)
    .option(
      "-p, --publish <port>",
      "reach this port of the sandbox at 127.0.0.1; or HOST_PORT:INSIDE_PORT; may be repeated",
      (text: string, earlier: Publication[] = []) => [...earlier, publication(text)],
    )
    .addHelpText("after", "\nExample:\n  bx run --publish 5173 -- npm run dev")
    .action(
      async (argv: string[], { session, publish = [] }: { session?: string; publish?: Publication[] }) =>
        (await import("./run.ts")).runInSandbox({ session, publish, argv }),
    );
}
