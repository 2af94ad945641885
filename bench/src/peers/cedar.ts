import { randomUUID } from "node:crypto";
import { preparsePolicySet, statefulIsAuthorized } from "@cedar-policy/cedar-wasm/nodejs";
import { patternOf, placeOf, type Scope } from "../workload/scope.ts";
import type { Engine } from "./engine.ts";

function policyOf(scope: Scope): string {
  const effect = scope.effect === "allow" ? "permit" : "forbid";
  const head = `${effect}(principal, action == Action::"${scope.steps[0]}", resource`;
  const pattern = patternOf(scope, "/") + scope.extension;
  return scope.under
    ? `${head}) when { context.place like "${pattern}" };`
    : `${head} == Place::"${pattern}");`;
}

/** The policies are parsed once, and there is no schema to validate against. */
export function cedar(scopes: readonly Scope[]): Engine {
  const preparsedPolicySetId = randomUUID();
  const parsed = preparsePolicySet(preparsedPolicySetId, { staticPolicies: scopes.map(policyOf).join("\n") });
  if (parsed.type === "failure") throw new Error(`Cedar refused the policies: ${parsed.errors[0]?.message}`);
  return (call) => {
    const { steps } = placeOf(call);
    const place = steps.join("/");
    const request = {
      principal: { type: "Agent", id: "agent" },
      action: { type: "Action", id: steps[0] as string },
      resource: { type: "Place", id: place },
      context: { place },
      entities: [],
      preparsedPolicySetId,
    };
    return () => {
      const answer = statefulIsAuthorized(request);
      return answer.type === "success" && answer.response.decision === "allow";
    };
  };
}
