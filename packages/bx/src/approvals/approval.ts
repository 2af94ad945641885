import { sign } from "node:crypto";
import {
  approvalStatement,
  BoxError,
  Gate,
  type RequestView,
  type ReviewMessage,
  type Signature,
} from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import { usageError } from "../exit.ts";
import { consoleGates, openGates, reviewOf } from "../services/review.ts";
import { type ApproverKey, fileNamed, homeKeys, noSuchKey, readKey } from "./keys.ts";
import { quorumsAt, sameName, whoCanSign } from "./standing.ts";

export interface SigningOptions {
  readonly as?: string;
  readonly key?: string;
  readonly gate?: Gate;
}

/**
 * One person's yes: at each open gate that has no quorum, and signed at each where their key counts.
 * Throws `signature_required` if that comes to nothing, or if it is unclear whose yes it is.
 */
export function approvalOf(view: RequestView, home: Home, options: SigningOptions = {}): ReviewMessage {
  const asked = gatesAsked(view, options.gate);
  const plain = asked.filter((gate) => quorumsAt(view, [gate]).length === 0);
  if (plain.length === asked.length) return { ...reviewOf(view), gates: asked, verdict: "approved" };

  const named = namedKey(view, home, options);
  const key = named ?? onlyKey(view, asked, home);
  const signatures = key ? signaturesOf(view, asked, key) : [];
  if (signatures.length === 0 && (named || plain.length === 0)) {
    throw signatureRequired(
      view,
      asked,
      key ? whyUncounted(view, key) : "no key in this home is an approver's",
    );
  }
  const gates = asked.filter((gate) => plain.includes(gate) || signatures.some((one) => one.gate === gate));
  return { ...reviewOf(view), gates, verdict: "approved", signatures };
}

/** Destinations are remembered by a yes at the taint gate, which is the one that they would skip. */
export function canRemember({ destinations }: RequestView, { gates }: ReviewMessage): boolean {
  return destinations.length > 0 && gates.includes("taint");
}

/** The own gate comes first. Those that wait on the console alone are left out. */
function gatesAsked(view: RequestView, only?: Gate): Gate[] {
  const open = Gate.options.filter((gate) => openGates(view).includes(gate));
  if (only && !open.includes(only))
    throw usageError(`request ${view.id} does not wait at the ${only} gate; use --gate ${open[0]}`);
  const asked = only ? [only] : open;
  const here = asked.filter((gate) => !consoleGates(view).includes(gate));
  if (asked.length > 0 && here.length === 0) {
    throw new BoxError(
      "review_at_console",
      `request ${view.id} takes a yes only at the team's console; ask a reviewer, and keep bx forward running`,
    );
  }
  return here;
}

function namedKey(view: RequestView, home: Home, { as, key }: SigningOptions): ApproverKey | undefined {
  if (key !== undefined) return readKey(key);
  if (as === undefined) return undefined;
  const listed = view.quorums.flatMap(({ of }) => of).find(({ name, key }) => key && sameName(name, as));
  const held = listed && homeKeys(home).find(({ key }) => key === listed.key);
  if (held) return held;
  const file = fileNamed(home, as);
  if (file === undefined) throw noSuchKey(home, as);
  return readKey(file);
}

/** A key that has signed still fits: otherwise the same command, run twice, would sign for two people. */
function onlyKey(view: RequestView, gates: readonly Gate[], home: Home): ApproverKey | undefined {
  const listed = new Set(quorumsAt(view, gates).flatMap(({ of }) => of.map(({ key }) => key)));
  const fitting = homeKeys(home).filter(({ key }) => listed.has(key));
  if (new Set(fitting.map(({ key }) => key)).size <= 1) return fitting[0];
  const names = fitting.map(({ name }) => name).join(", ");
  throw signatureRequired(view, gates, `this home has the keys of several approvers (${names})`);
}

function signaturesOf(view: RequestView, gates: readonly Gate[], { key, secret }: ApproverKey): Signature[] {
  const counted = gates.flatMap((gate) => {
    const members = quorumsAt(view, [gate]).flatMap((quorum) => whoCanSign(quorum, view));
    const member = members.find((one) => one.key === key);
    return member ? [{ gate, approver: member.name }] : [];
  });
  return counted.slice(0, view.separate ? 1 : undefined).map(({ gate, approver }) => {
    const statement = Buffer.from(approvalStatement(view, gate, approver));
    return { gate, approver, signature: sign(null, statement, secret).toString("base64url") };
  });
}

function whyUncounted({ quorums, separate }: RequestView, { key, file }: ApproverKey): string {
  const name = quorums.flatMap(({ of }) => of).find((one) => one.key === key)?.name;
  if (name === undefined) return `${file} is not the key of any approver of this request`;
  const signedAt = quorums.find(({ signed }) => signed.some((one) => sameName(one, name)))?.gate;
  if (!signedAt) return `${name}'s signature would not count here`;
  return `${name} has signed at the ${signedAt} gate${separate ? ", and nobody counts on both" : " already"}`;
}

function signatureRequired(view: RequestView, gates: readonly Gate[], cause: string): BoxError {
  const names = quorumsAt(view, gates).flatMap((quorum) => whoCanSign(quorum, view).map(({ name }) => name));
  const who = [...new Set(names)].join(", ") || "nobody";
  const how = "with --as NAME or --key FILE, or elsewhere with bx key sign";
  return new BoxError("signature_required", `${cause}; request ${view.id} can be signed by ${who}, ${how}`);
}
