import { type Command, Option } from "commander";
import { sessionName } from "../commands/session-option.ts";

export interface ChatOptions {
  readonly session?: string;
  readonly url?: string;
  readonly model?: string;
  readonly api?: "openai" | "anthropic";
  readonly maxSteps?: string;
  readonly maxTokens?: string;
  readonly stdin?: boolean;
  readonly list?: boolean;
  readonly json?: boolean;
}

export function addChatCommand(program: Command): void {
  program
    .command("chat")
    .description("talk to a model whose every tool call goes through the broker")
    .argument("[prompt]", "do this one turn and exit")
    .option(
      "--session <name>",
      "go on with this conversation, or attach to its turn (default: a new one)",
      sessionName,
    )
    .option("--list", "list the conversations")
    .option("--stdin", "wait for the end of standard input, however long it is silent")
    .option("--url <url>", "the base URL of the model's API, such as http://127.0.0.1:8080/v1")
    .option("--model <name>", "the model's name at that URL")
    .addOption(new Option("--api <api>", "the API that it speaks").choices(["openai", "anthropic"]))
    .option("--max-steps <count>", "the most model requests in one turn")
    .option("--max-tokens <count>", "the most tokens, sent and received, in one turn")
    .option("--json", "print one event a line")
    .action(async (prompt: string | undefined, options: ChatOptions) => {
      await (await import("./run.ts")).runChat(prompt, options);
    });
}
