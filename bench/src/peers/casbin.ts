import { createRequire } from "node:module";
import { denialsFirst, patternOf, placeOf, type Scope } from "../workload/scope.ts";
import type { Engine } from "./engine.ts";

// Its CommonJS build decides faster than its ES module, which copies objects through a polyfill.
const { newEnforcer, newModelFromString }: typeof import("casbin") = createRequire(import.meta.url)("casbin");

/** `priority` stops at the first match, and `keyMatch` is the one matcher that builds no regular expression. */
const MODEL = `
[request_definition]
r = place, extension
[policy_definition]
p = place, extension, eft
[policy_effect]
e = priority(p.eft) || deny
[matchers]
m = keyMatch(r.place, p.place) && (p.extension == "" || p.extension == r.extension)
`;

export async function casbin(scopes: readonly Scope[]): Promise<Engine> {
  const enforcer = await newEnforcer(newModelFromString(MODEL));
  await enforcer.addPolicies(
    denialsFirst(scopes).map((scope) => [patternOf(scope, "/"), scope.extension, scope.effect]),
  );
  return (call) => {
    const { steps, extension } = placeOf(call);
    const place = steps.join("/");
    return () => enforcer.enforceSync(place, extension);
  };
}
