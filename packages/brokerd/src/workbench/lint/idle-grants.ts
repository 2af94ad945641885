import type { KeyIssue } from "@boxmaker/servicekit";
import type { PreparedCall } from "../../policy/call.ts";
import { GrantIndex } from "../../policy/grant-index.ts";
import type { LoadedPolicy } from "../../policy/load.ts";
import type { LoadedGrant } from "../../policy/rule.ts";
import { traitsOf } from "../../policy/tool-traits.ts";
import { probesOf } from "./probes.ts";

const NOT_ON_A_DENIAL = [
  "max_taint",
  "when_untrusted",
  "result",
  "vouch",
  "show",
  "taint_quorum",
  "deadline",
] as const;

/** Finds the grants, and the keys in them, that never apply. */
export class IdleGrants {
  readonly #nowMs: number;
  readonly #denials: GrantIndex;
  readonly #team: { revision: number; index: GrantIndex; met: Set<string> } | undefined;

  constructor({ grants, team }: LoadedPolicy, nowMs: number) {
    this.#nowMs = nowMs;
    this.#denials = new GrantIndex(grants.filter(({ grant }) => grant.mode === "deny"));
    if (!team?.revision) return;
    const opening = grants.filter(({ grant }) => grant.mode !== "deny").map(widened);
    const teams = opening.filter((one) => one.team);
    const local = new GrantIndex(opening.filter((one) => !one.team));
    // Either side may be the narrower, so each is probed with the other's calls.
    const probes = teams.flatMap((one) => one.grant.tool.flatMap((tool) => [...probesOf(one, tool)]));
    const met = new Set(
      probes.flatMap((call) => local.match(call, nowMs).opening.map(({ name, tool }) => `${tool} ${name}`)),
    );
    this.#team = { revision: team.revision, index: new GrantIndex(teams), met };
  }

  issuesOf(loaded: LoadedGrant): KeyIssue[] {
    const { grant } = loaded;
    const idle =
      grant.mode === "deny"
        ? []
        : grant.tool.flatMap((tool) => {
            const why = this.#shadowed(loaded, tool) ?? this.#outside(loaded, tool);
            return why ? { path: ["tool"], message: `"${grant.name}" never applies to ${tool}: ${why}` } : [];
          });
    return [
      ...idle,
      ...idleKeys(loaded).map(([key, why]) => ({
        path: [key],
        message: `has no effect, since ${why}; remove it`,
      })),
    ];
  }

  #shadowed(loaded: LoadedGrant, tool: string): string | undefined {
    const untilMs = loaded.grant.expires?.getTime() ?? Number.POSITIVE_INFINITY;
    let first: string | undefined;
    for (const call of probesOf(loaded, tool)) {
      const denying = this.#denials
        .match(call, this.#nowMs)
        .binding.find(({ mode, expiresMs }) => mode === "deny" && expiresMs >= untilMs);
      if (!denying || (Object.values(call.arguments).some(Array.isArray) && denying.args)) return undefined;
      first ??= denying.name;
    }
    return first && `the denial "${first}" covers it, and a denial always wins; narrow that, or remove this`;
  }

  #outside(loaded: LoadedGrant, tool: string): string | undefined {
    const team = this.#team;
    if (!team || tool === "request_access" || team.met.has(`${tool} ${loaded.grant.name}`)) return undefined;
    const opens = (call: PreparedCall): boolean => team.index.match(call, this.#nowMs).opening.length > 0;
    return probesOf(widened(loaded), tool).some(opens)
      ? undefined
      : `the team's revision ${team.revision} allows none of it; ask an admin, or remove it`;
  }
}

/** Two grants that narrow different things still overlap, so only tools, paths and hosts are compared. */
function widened(loaded: LoadedGrant): LoadedGrant {
  return { ...loaded, grant: { ...loaded.grant, args: undefined, routes: undefined } };
}

function idleKeys({ grant }: LoadedGrant): [key: string, why: string][] {
  const traits = grant.tool.map(traitsOf);
  const idle: [string, string][] = [];
  for (const key of ["paths", "hosts"] as const)
    if (grant[key] && !traits.some(({ scope }) => scope === key || scope === "either"))
      idle.push([key, `none of its tools takes ${key}`]);
  if (grant.mode === "deny") {
    for (const key of NOT_ON_A_DENIAL) if (grant[key] !== undefined) idle.push([key, "the grant denies"]);
    return idle;
  }
  const stances = traits.map(({ whenUntrusted }) =>
    whenUntrusted === "deny" ? "deny" : (grant.when_untrusted ?? whenUntrusted),
  );
  if (grant.vouch?.length && !stances.includes("ask"))
    idle.push(["vouch", "the grant has no taint gate to skip"]);
  if ((grant.when_untrusted ?? "deny") !== "deny" && stances.every((stance) => stance === "deny"))
    idle.push(["when_untrusted", "an untrusted session is always denied this tool"]);
  if (
    grant.routes?.every(({ method }) => method !== "GET" && method !== "*") &&
    grant.tool.every((tool) => tool === "fetch")
  )
    idle.push(["routes", "fetch only sends GET, and no route names that"]);
  return idle;
}
