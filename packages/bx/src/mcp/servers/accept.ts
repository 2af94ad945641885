import { createHash } from "node:crypto";
import { BoxError, type McpServerView, printableJson, printableLine, type Withheld } from "@boxmaker/bxcore";
import { diffLines } from "diff";
import { EXIT, usageError } from "../../exit.ts";
import { connectAdmin } from "../../services/broker.ts";
import { personName } from "../../services/review.ts";
import { paint } from "../../terminal/colour.ts";
import { agrees } from "../../terminal/confirm.ts";
import { count } from "../../terminal/layout.ts";
import { type OutputOptions, print, report } from "../../terminal/output.ts";
import { withProgress } from "../../terminal/progress.ts";

export interface AcceptOptions extends OutputOptions {
  readonly sha256?: string;
}

/** Law 7: a yes, typed or given as a hash, covers exactly the texts that were shown. */
export async function acceptChanges(
  given: string | undefined,
  names: readonly string[],
  options: AcceptOptions,
): Promise<void> {
  const admin = await connectAdmin();
  const view = chooseServer(await withProgress("Starting the servers", () => admin.servers(true)), given);
  const withheld = view ? chooseItems(view, names) : [];
  if (!view || withheld.length === 0)
    return report(options, { server: view?.name, withheld, accepted: false }, () => "Nothing is withheld.");

  const server = view.name;
  const items = withheld.map(({ item, sha256 }) => ({ item, sha256 }));
  const sha256 = createHash("sha256")
    .update(JSON.stringify([server, items]))
    .digest("hex");
  if (options.sha256 !== undefined && options.sha256 !== sha256)
    throw new BoxError(
      "stale_review",
      "what is withheld is not what had that hash; run it again without --sha256",
    );
  if (!options.json) print(`${withheld.map(formatChange).join("\n\n")}\n`);
  const accepted = options.sha256 !== undefined || (!options.json && (await agrees("Let models read this?")));
  if (accepted) await admin.accept({ server, items, by: personName() });
  else process.exitCode = EXIT.pending;
  report(options, { server, withheld, sha256, accepted }, () =>
    accepted
      ? `Accepted ${count(items.length, "description")} of ${server}.`
      : `Nothing was accepted. To accept exactly this, run the same command with --sha256 ${sha256}`,
  );
}

function chooseServer(
  servers: readonly McpServerView[],
  given: string | undefined,
): McpServerView | undefined {
  if (given === undefined) {
    const waiting = servers.filter(({ withheld }) => withheld.length > 0);
    if (waiting.length > 1)
      throw usageError(`name one server: ${waiting.map(({ name }) => name).join(", ")}`);
    return waiting[0];
  }
  const server = servers.find(({ name }) => name === given);
  if (!server) throw new BoxError("not_found", `there is no server ${given}; bx mcp list shows them`);
  if (server.state === "running") return server;
  throw new BoxError(
    "server_unavailable",
    `${given} is not running; bx mcp list says why; see docs/runbook.md#mcp-server-unavailable`,
  );
}

function chooseItems({ withheld }: McpServerView, names: readonly string[]): Withheld[] {
  const isNamed = ({ item }: Withheld, name: string): boolean =>
    [name, `tool:${name}`, `prompt:${name}`].includes(item);
  const unknown = names.find((name) => !withheld.some((one) => isNamed(one, name)));
  if (unknown !== undefined) throw usageError(`${unknown} is not withheld; bx mcp list shows what is`);
  return withheld.filter((one) => names.length === 0 || names.some((name) => isNamed(one, name)));
}

/** As JSON, so that a description's own line ends cannot pass for lines of the difference. */
function formatChange({ item, pinned, offered }: Withheld): string {
  const spread = (text: string | undefined): string =>
    text ? `${printableJson(JSON.parse(text), 2)}\n` : "";
  const lines = diffLines(spread(pinned), spread(offered)).flatMap(({ value, added, removed }) =>
    value
      .trimEnd()
      .split("\n")
      .map((line) =>
        added ? paint("green", `+ ${line}`) : removed ? paint("red", `- ${line}`) : `  ${line}`,
      ),
  );
  return [`${printableLine(item)} ${pinned ? "has changed" : "is new"}:`, ...lines].join("\n");
}
