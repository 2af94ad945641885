import { CLASSES, type Class, CONNECT, DELEGATE, isAbove, isBuiltin, spellHost } from "@boxmaker/bxcore";
import { decide } from "../../policy/decide.ts";
import type { LoadedPolicy } from "../../policy/load.ts";
import { NO_PAST } from "../../policy/past.ts";
import { type Rule, rulesOf } from "../../policy/rule.ts";
import { probesOf } from "./probes.ts";

const MAX_SOURCES_NAMED = 3;
/** The names that `bx init` gives its grants for registries, remotes and models. */
const PRESET = /^(registry|remote|model)-.+-[0-9a-f]{6}$/;

/** A way for private data to leave an untrusted session with no gate. */
export interface Leak {
  /** The grant that lets it out. */
  readonly grant: string;
  readonly file: string;
  readonly tools: string[];
  readonly hosts: string[] | undefined;
  /** The highest class that can leave. */
  readonly class: Class;
  /** Some of the grants that let such data in, and how many there are. */
  readonly from: string[];
  readonly sources: number;
  /** It is one that `bx init` writes, for named hosts and routes. */
  readonly by_design: boolean;
}

/** A sandbox's command reaches out only through `connect`. Any tool that we do not know might send. */
function sends(tool: string): boolean {
  return tool === "fetch" || tool === "consult" || !(isBuiltin(tool) || tool === DELEGATE);
}

export function findLeaks(policy: LoadedPolicy, nowMs: number): Leak[] {
  const rules = policy.grants.flatMap(rulesOf).filter(({ opens, expiresMs }) => opens && expiresMs > nowMs);
  // A cap bounds how much leaves, and gates nothing below its limit.
  const uncapped = { ...policy, caps: [] };
  const outcomes = ({ source, tool }: Rule, taint: Class, untrusted: boolean): IteratorObject<string> =>
    probesOf(source, tool).map(
      (call) => decide({ policy: uncapped, call, state: { taint, untrusted }, past: NO_PAST, nowMs }).outcome,
    );
  const sources = rules
    .filter(
      (rule) =>
        rule.label.class !== "public" &&
        rule.tool !== CONNECT &&
        outcomes(rule, "public", false).some((outcome) => outcome !== "denied"),
    )
    .sort((one, other) => Number(sends(one.tool)) - Number(sends(other.tool)));
  const upTo = new Map(
    CLASSES.map((most) => [
      most,
      [...new Set(sources.filter(({ label }) => !isAbove(label.class, most)).map(({ name }) => name))],
    ]),
  );

  const exits = rules.filter(
    (rule) =>
      sends(rule.tool) &&
      rule.mode === "allow" &&
      rule.whenUntrusted === "allow" &&
      rule.maxTaint !== "public" &&
      outcomes(rule, "private", true).some((outcome) => outcome === "allowed"),
  );
  return [...Map.groupBy(exits, ({ source }) => source)].flatMap(([{ grant, file }, own]) => {
    const most = own.some(
      (rule) =>
        rule.maxTaint === "secret" && outcomes(rule, "secret", true).some((outcome) => outcome === "allowed"),
    )
      ? "secret"
      : "private";
    const from = upTo.get(most) ?? [];
    if (from.length === 0) return [];
    const narrow = grant.routes !== undefined && !grant.hosts?.some(({ subdomains }) => subdomains);
    return {
      grant: grant.name,
      file,
      tools: own.map(({ tool }) => tool),
      hosts: grant.hosts?.map(spellHost),
      class: most,
      from: from.slice(0, MAX_SOURCES_NAMED),
      sources: from.length,
      by_design: PRESET.test(grant.name) && grant.tool.join() === CONNECT && narrow,
    };
  });
}
