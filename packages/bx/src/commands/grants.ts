import { type GrantsView, printableLine } from "@boxmaker/bxcore";
import type { Command } from "commander";
import { connectAdmin } from "../services/broker.ts";
import { personName } from "../services/review.ts";
import { formatTerm } from "../terminal/access.ts";
import { paint } from "../terminal/colour.ts";
import { columns, table } from "../terminal/layout.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { formatRelative } from "../terminal/time.ts";
import { dataCommand } from "./data-command.ts";

export function addGrants(program: Command): void {
  const grants = dataCommand(program, "grants", "list the grants, or revoke a host that was approved").action(
    list,
  );
  dataCommand(grants, "revoke", "close a host that an approval opened")
    .argument("<name|host>", "from bx grants; a host means every approved grant for it")
    .action((grant: string, _: unknown, command: Command) => revoke(grant, command.optsWithGlobals()));
}

async function list(options: OutputOptions): Promise<void> {
  report(options, await (await connectAdmin()).grants(), ({ written, approved }) =>
    [...formatWritten(written), formatApproved(approved)].join("\n\n"),
  );
}

function formatWritten(written: GrantsView["written"]): string[] {
  if (written.length === 0) return ["No grant is written. Run bx init in a project's folder."];
  return [...Map.groupBy(written, ({ file }) => file)].map(([file, grants]) => {
    const rows = grants.map(({ name, mode, tool, scope }) =>
      [name, mode, [tool.join(", "), ...(scope.length > 0 ? [scope.join(", ")] : [])].join(": ")].map(
        printableLine,
      ),
    );
    return `${paint("bold", printableLine(file))}\n${columns(rows, "  ")}`;
  });
}

function formatApproved(approved: GrantsView["approved"]): string {
  if (approved.length === 0) return "No host is open by approval.";
  const rows = approved.map(({ grant, host, term, session, by, time }) => [
    printableLine(grant),
    printableLine(host),
    `${formatRelative(time)} by ${printableLine(by)}`,
    formatTerm(term, session),
  ]);
  const hint = paint("dim", "Close one with bx grants revoke NAME.");
  return `${table(["name", "host", "approved", "open"], rows)}\n\n${hint}`;
}

async function revoke(grant: string, options: OutputOptions): Promise<void> {
  report(options, await (await connectAdmin()).revoke({ grant, by: personName() }), (revoked) =>
    revoked
      .map((one) => `Revoked ${printableLine(one.grant)}, which opened ${printableLine(one.host)}.`)
      .join("\n"),
  );
}
