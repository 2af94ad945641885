// Microsoft's agent-governance-sdk, in both of its rule forms.
import { ConflictResolutionStrategy, PolicyEngine } from "@microsoft/agent-governance-sdk";
import { denialsFirst, type Place, patternOf, placeOf, type Scope } from "../workload/scope.ts";
import type { Engine } from "./engine.ts";

/** Flat rules match a dotted name or its prefix, so a path or host is written as one. The first match wins. */
export function governanceFlat(scopes: readonly Scope[]): Engine {
  const engine = new PolicyEngine(
    denialsFirst(scopes).map((scope) => ({
      action: patternOf(scope, "."),
      effect: scope.effect,
      conditions: scope.extension ? { extension: scope.extension } : undefined,
    })),
  );
  return (call) => {
    const { steps, extension } = placeOf(call);
    const action = steps.join(".");
    const context = { extension };
    return () => engine.evaluate(action, context) === "allow";
  };
}

/** A field for the whole place and one for each of its prefixes, since conditions can only compare. */
function fieldsOf({ steps, extension }: Place): Record<string, string> {
  const prefixes = steps.map((_, at) => [`first${at + 1}`, steps.slice(0, at + 1).join("/")]);
  return { ...Object.fromEntries(prefixes), place: steps.join("/"), extension };
}

/** Conditions are objects: those written as text are parsed again at every decision, and are far slower. */
export function governanceDocument(scopes: readonly Scope[]): Engine {
  const engine = new PolicyEngine([], ConflictResolutionStrategy.DenyOverrides);
  const rules = scopes.map(({ steps, extension, under, effect }, at) => ({
    name: `grant-${at}`,
    ruleAction: effect,
    condition: {
      [under ? `first${steps.length}` : "place"]: steps.join("/"),
      ...(extension && { extension }),
    },
  }));
  engine.loadPolicy({ name: "bench", default_action: "deny", rules });
  return (call) => {
    const context = fieldsOf(placeOf(call));
    return () => engine.evaluatePolicy("agent", context).allowed;
  };
}
