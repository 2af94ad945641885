import { type Command, Option } from "commander";
import { CALL_OPTION_SPECS, type CallOptions, type Verb } from "../calls/options.ts";
import { runCall } from "../calls/run.ts";

export function addCalls(program: Command): void {
  addVerb(program, "call", "decide one tool call and run it", `read_file '{"path": "README.md"}'`);
  addVerb(program, "decide", "decide a call that you run yourself", `billing.refund '{"amount": 40}'`);
}

function addVerb(program: Command, verb: Verb, description: string, example: string): void {
  const command = program
    .command(verb)
    .description(description)
    .argument("<tool>", "the tool's name")
    .argument("<json>", "its arguments as a JSON object, or - to read them from standard input")
    .addHelpText("after", `\nExample:\n  bx ${verb} ${example} --session try`)
    .action((tool: string, argumentText: string, options: CallOptions) =>
      runCall({ ...options, verb, tool, argumentText }),
    );
  for (const [name, { short, value, required = false, help }] of CALL_OPTION_SPECS) {
    const flags = `${short ? `-${short}, ` : ""}--${name}${value ? ` <${value}>` : ""}`;
    command.addOption(new Option(flags, help).makeOptionMandatory(required));
  }
}
