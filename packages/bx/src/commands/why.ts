import type { Command } from "commander";
import { explainCall } from "../history/explain.ts";
import { connectAdmin } from "../services/broker.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";
import { dataCommand } from "./data-command.ts";

export function addWhy(program: Command): void {
  dataCommand(program, "why", "explain a decision: its grants and the reads behind it")
    .argument("<call>", "a call's id from bx log, or a request's id")
    .action(async (id: string, options: OutputOptions) => {
      const admin = await connectAdmin();
      report(options, await withProgress("Reading the log", () => admin.why(id)), explainCall);
    });
}
