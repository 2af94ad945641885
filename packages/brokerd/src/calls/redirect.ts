import { isPrivateHost } from "../policy/address.ts";
import type { Permitted } from "./judge.ts";

/**
 * Whether a redirect goes to another host that could be on a private network. A page's author can fetch a public
 * URL without our help, but not that one, so following it is acting on the page's words.
 */
export function turnsInward(from: Permitted, to: Permitted): boolean {
  const [before, after] = [from, to].map(({ question }) => URL.parse(question.call.url?.href ?? "")?.host);
  if (before === after) return false;
  // A name may be dialled at a private address only if its grant lists that address too.
  const listed = to.decision.matched.flatMap(({ source }) => source.grant.hosts ?? []);
  return listed.some(({ host }) => isPrivateHost(host));
}
