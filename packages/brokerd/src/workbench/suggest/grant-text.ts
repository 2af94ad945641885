import { printableLine } from "@boxmaker/bxcore";
import type { Terms } from "./evidence.ts";
import type { Scope } from "./scope.ts";

export interface Suggestion {
  readonly grant: { readonly name: string; readonly tool: string } & Scope & Terms;
  readonly calls: number;
  readonly only_denied: boolean;
  readonly lifts_taint_gate: boolean;
  /** It names a private address or a credential file. */
  readonly sensitive: boolean;
  readonly still_gated_by: string[];
}

/** JSON's strings are TOML's, apart from what is hidden, which is spelled out here so that a reader sees it. */
function tomlValue(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(tomlValue).join(", ")}]`;
  if (typeof value === "object" && value !== null)
    return `{ ${Object.entries(value)
      .map(([key, member]) => `${/^[\w-]+$/.test(key) ? key : tomlValue(key)} = ${tomlValue(member)}`)
      .join(", ")} }`;
  return JSON.stringify(value).replace(
    /[\p{C}\p{Zl}\p{Zp}]/gu,
    (hidden) => `\\U${hidden.codePointAt(0)?.toString(16).padStart(8, "0")}`,
  );
}

function entryOf({
  grant,
  calls,
  only_denied,
  lifts_taint_gate,
  sensitive,
  still_gated_by,
}: Suggestion): string {
  const counted = `${calls} call${calls === 1 ? "" : "s"}`;
  const comments = [
    only_denied
      ? `ONLY EVER DENIED (${counted}): nobody approved this, and an injected model may have asked for it.`
      : `Approved by a person; covers ${counted}.`,
    lifts_taint_gate &&
      "LIFTS A TAINT GATE: a session that has read untrusted content could do this unasked.",
    sensitive && "SENSITIVE: it names a private address or a credential file.",
    !grant.paths && !grant.hosts && "Arguments that it does not list may have any value.",
    ...still_gated_by.map(
      (name) => `STILL GATED by your ask grant ${tomlValue(name)}, until you narrow that one.`,
    ),
  ];
  const keys = Object.entries(grant).filter(([, value]) => value !== undefined);
  return [
    ...comments.flatMap((comment) => (comment ? `# ${printableLine(comment)}` : [])),
    "[[grant]]",
    ...keys.map(([key, value]) => `${key} = ${tomlValue(value)}`),
  ].join("\n");
}

export function grantsText(suggestions: readonly Suggestion[]): string {
  return `${["# Written by bx policy suggest, and yours to edit or delete.", ...suggestions.map(entryOf)].join("\n\n")}\n`;
}
