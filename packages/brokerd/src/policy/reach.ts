// What a running call may touch beyond the path or host that it named.
import { isAbove, join, type Label } from "@boxmaker/bxcore";
import { hostOfAddress, isLocalName, isLoopback, isPrivateHost } from "./address.ts";
import { isConsole } from "./consoles.ts";
import { isProtected } from "./controls.ts";
import { isCredential } from "./credentials.ts";
import { labelUnder, type Permit, type Question } from "./decide.ts";
import { isLinkedCredential } from "./second-names.ts";

/** The label of a file under the call's folder, or `undefined` if the call must leave it out. */
export function labelWithin(
  { policy, call, nowMs }: Question,
  permit: Permit,
  real: string,
  stored: Label,
): Label | undefined {
  const path = { real, alias: undefined, credential: isCredential(real) || isLinkedCredential(real) };
  if (isProtected(policy.controls, path, false)) return undefined;
  const inner = { ...call, arguments: { ...call.arguments, path: real }, path };
  const { binding } = policy.index.match(inner, nowMs);
  // A gate that the call itself has passed covers what is under it. Any other has not been asked.
  if (binding.some((rule) => rule.mode !== "allow" && !permit.matched.includes(rule))) return undefined;
  const label = join(labelUnder(binding, inner), stored);
  return isAbove(label.class, permit.label.class) ? undefined : label;
}

/** Whether a console is at the call's port of an address that its name resolved to. */
export function leadsToConsole({ policy, call }: Question, address: string): boolean {
  const host = hostOfAddress(address);
  return call.url !== undefined && host !== undefined && isConsole(policy.controls, host, call.url.port);
}

/** Whether the call's host may be dialled at an address that its name resolved to. */
export function mayDial(question: Question, address: string): boolean {
  const { policy, call, nowMs } = question;
  const host = hostOfAddress(address);
  if (!call.url || host === undefined || leadsToConsole(question, address)) return false;
  const url = { ...call.url, host, private: isPrivateHost(host) };
  const atAddress = policy.index.match({ ...call, url }, nowMs);
  if (atAddress.binding.some((rule) => rule.mode === "deny")) return false;
  if (!url.private || host === call.url.host || (isLocalName(call.url.host) && isLoopback(host))) return true;
  // One grant must name both, or a public name could borrow a private address from another grant.
  const { opening, sides } = policy.index.match(call, nowMs);
  const teamNamesBoth = !sides || sides.team.some((rule) => atAddress.sides?.team.includes(rule));
  return teamNamesBoth && opening.some((rule) => atAddress.opening.includes(rule));
}
