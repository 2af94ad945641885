import { type CapView, printableJson, printableLine } from "@boxmaker/bxcore";
import { money } from "@boxmaker/gatereason";
import type { Command } from "commander";
import { connectAdmin } from "../services/broker.ts";
import { paint } from "../terminal/colour.ts";
import { columns, count } from "../terminal/layout.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { formatSpan } from "../terminal/time.ts";
import { dataCommand } from "./data-command.ts";

/** In words, for each cap. The most used come first. */
const MAX_TOTALS_SHOWN = 20;
const ACTIONS: Record<CapView["action"], string> = { gate: "asks a person", refuse: "refuses" };

export function addCaps(program: Command): void {
  dataCommand(program, "caps", "show what each cap has used and has left").action(caps);
}

async function caps(options: OutputOptions): Promise<void> {
  report(options, await (await connectAdmin()).caps(), (views) =>
    views.length > 0
      ? views.map(formatCap).join("\n\n")
      : "No cap is set. A grants file sets one with [[cap]].",
  );
}

function formatCap(cap: CapView): string {
  const { name, tool, action, per, key, currency, limit } = cap;
  const figure = (text: string): string => (currency ? money(text, currency) : count(Number(text), "call"));
  const span = typeof per === "number" ? `in any ${formatSpan(per)}` : `per ${per}`;
  const terms = `${figure(limit)} ${span}${key ? ` for each ${key}` : ""} on ${tool.join(", ")}`;
  const title = `${paint("bold", printableLine(name))}: ${printableLine(terms)}; over that it ${ACTIONS[action]}`;
  if (per === "call") return title;

  const totals: CapView["totals"] = cap.totals.length > 0 ? cap.totals : [{ used: "0", left: limit }];
  const rows = totals
    .slice(0, MAX_TOTALS_SHOWN)
    .map((total) => [
      `${figure(total.used)} used`,
      `${figure(total.left)} left`,
      ...(total.session === undefined ? [] : [`session ${printableLine(total.session)}`]),
      ...(total.key === undefined ? [] : [`${printableLine(key ?? "")} ${printableJson(total.key)}`]),
    ]);
  const hidden = totals.length - rows.length;
  const more = hidden > 0 ? [paint("dim", `  and ${hidden} more; --json shows all`)] : [];
  return [title, columns(rows, "  "), ...more].join("\n");
}
