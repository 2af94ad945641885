import { BUILTIN_TOOLS, type Class, type Grant, type Label, type Mode, type Quorum } from "@boxmaker/bxcore";
import type { ArgumentRules } from "./argument-fit.ts";
import type { Step } from "./pattern-tree.ts";
import { revealedBy } from "./revealed.ts";
import { Routes } from "./route.ts";
import { type Traits, traitsOf } from "./tool-traits.ts";

/** What a grant or cap asks of a gate that it bears on. */
export interface GateTerms {
  readonly quorums: readonly Quorum[];
  readonly separate?: boolean | undefined;
  readonly deadlineMs: number | undefined;
  /** It is the team's, so its gates take only reviews from the console. */
  readonly team?: boolean | undefined;
}

/** A grant as it was loaded. */
export interface LoadedGrant extends GateTerms {
  readonly grant: Grant;
  readonly file: string;
  readonly sha256: string;
  /** Its `paths`, made real. */
  readonly paths: readonly Step[][] | undefined;
  /** The entries of its lists of contacts. */
  readonly contacts: ReadonlySet<string> | undefined;
}

/** What one grant means for one tool, with the defaults filled in. */
export interface Rule {
  readonly source: LoadedGrant;
  readonly name: string;
  readonly tool: string;
  /** False for a denial, and for what a reading grant lends to other file tools. */
  readonly opens: boolean;
  readonly mode: Mode;
  readonly maxTaint: Class;
  readonly whenUntrusted: Mode;
  readonly label: Label;
  readonly expiresMs: number;
  readonly args: ArgumentRules | undefined;
  readonly routes: Routes | undefined;
}

const FILE_TOOLS = BUILTIN_TOOLS.filter((tool) => traitsOf(tool).scope === "paths");

/** A grant's own rules, and those by which a path's label and its denial for reading bind every file tool. */
export function rulesOf(source: LoadedGrant): Rule[] {
  const { grant } = source;
  const routes = grant.routes && new Routes(grant.routes);
  const own = [...new Set(grant.tool)].map((tool): Rule => {
    const traits = traitsOf(tool);
    return {
      source,
      name: grant.name,
      tool,
      opens: grant.mode !== "deny",
      mode: grant.mode,
      maxTaint: grant.max_taint ?? traits.maxTaint,
      whenUntrusted:
        traits.whenUntrusted === "deny" ? "deny" : (grant.when_untrusted ?? traits.whenUntrusted),
      label: {
        class: grant.result?.class ?? traits.result.class,
        untrusted: grant.result?.untrusted ?? traits.result.untrusted,
      },
      expiresMs: grant.expires?.getTime() ?? Number.POSITIVE_INFINITY,
      args: grant.args,
      routes,
    };
  });
  const reading = own.find(({ tool }) => tool === "read_file") ?? own.find(({ tool }) => tool === "search");
  if (!reading) return own;
  const lent = FILE_TOOLS.filter((tool) => traitsOf(tool).mayWrite || !grant.tool.includes(tool));
  return [...own, ...lent.flatMap((tool) => lend(reading, tool))];
}

function lend(reading: Rule, tool: string): Rule[] {
  const { reveals } = traitsOf(tool);
  const mode = reading.tool === "read_file" ? lentMode(reading.mode, reveals) : "allow";
  if (mode === "allow" && (reveals === "nothing" || reading.mode === "deny")) return [];
  return [{ ...reading, tool, opens: false, mode, label: revealedBy(tool, reading.label) }];
}

/** A file that may be read only after asking is not searched or probed without asking. */
function lentMode(mode: Mode, reveals: Traits["reveals"]): Mode {
  return mode === "ask" && (reveals === "names" || reveals === "nothing") ? "allow" : mode;
}
