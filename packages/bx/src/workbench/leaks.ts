import type { PolicyReport } from "@boxmaker/brokerd";
import { printableLine } from "@boxmaker/bxcore";
import { paint } from "../terminal/colour.ts";

const MAX_LEAKS_SHOWN = 20;

type Leak = PolicyReport["leaks"][number];

function sourcesOf({ from, sources }: Leak): string {
  return (
    from.map((name) => `"${name}"`).join(", ") +
    (sources > from.length ? ` and ${sources - from.length} more` : "")
  );
}

function warningOf(leak: Leak): string {
  const where = `${leak.tools.join(", ")}${leak.hosts ? ` to ${leak.hosts.join(", ")}` : ""}`;
  return `${leak.file}: ${leak.class} data from ${sourcesOf(leak)} can leave an untrusted session with no gate by "${leak.grant}" (${where}); unless that is meant, give it when_untrusted = "ask" or max_taint = "public"`;
}

/** Rows for `bx policy check`. What `bx init` opened on purpose gets one line for all. */
export function leakRows(leaks: readonly Leak[]): string[][] {
  const { meant = [], other = [] } = Object.groupBy(leaks, ({ by_design }) =>
    by_design ? "meant" : "other",
  );
  const warnings = other.slice(0, MAX_LEAKS_SHOWN).map(warningOf);
  if (other.length > MAX_LEAKS_SHOWN)
    warnings.push(
      `${other.length - MAX_LEAKS_SHOWN} more grants let data out with no gate; --json lists all`,
    );
  const hosts = meant.map(({ hosts, grant }) => `${hosts?.[0]} ("${grant}")`).join(", ");
  return [
    ...warnings.map((warning) => [paint("yellow", "warning"), printableLine(warning)]),
    ...meant
      .slice(0, 1)
      .map((leak) => [
        paint("dim", "note"),
        printableLine(
          `as bx init set up, sandboxes reach ${hosts} unasked, also after reading by ${sourcesOf(leak)}`,
        ),
      ]),
  ];
}
