import type { Json, JsonObject, Voucher } from "@boxmaker/bxcore";
import { valuesOf } from "./argument-fit.ts";
import type { PreparedCall } from "./call.ts";
import type { Past } from "./past.ts";
import type { Rule } from "./rule.ts";
import { addressesIn, plainly, tokensOf, tokensOfAddress } from "./tokens.ts";

const MIN_TYPED_CHARS = 3;
/** Looking for addresses holds up other decisions. A larger call waits for a person instead. */
const MAX_VOUCHED_CHARS = 500_000;
export const MAX_DESTINATION_CHARS = 2000;

/** What the person has stood by in this session. */
export type Said = Pick<Past, "typed" | "approved">;

/** The values of an argument that name a destination. An argument that is left empty names none. */
export function destinationsIn(args: JsonObject, argument: string): Json[] {
  return valuesOf(args, argument).filter((value) => value !== null && value !== "");
}

/** Who stands by every destination of a call, or `undefined` if it needs its taint gate. */
export function vouchersOf(rule: Rule, call: PreparedCall, past: Said): Voucher[] | undefined {
  if (!rule.source.grant.vouch || JSON.stringify(call.arguments).length > MAX_VOUCHED_CHARS) return undefined;
  // A person types a path as they say it, and approves it as it really is.
  const spellings = call.sent ? [call.arguments, call.sent] : [call.arguments];
  return spellings.map((args) => vouchersFor(rule, call.tool, args, past)).find(Boolean);
}

function vouchersFor(rule: Rule, tool: string, args: JsonObject, past: Said): Voucher[] | undefined {
  const { vouch = [] } = rule.source.grant;
  const vouchers = new Set<Voucher>();
  const vouched = new Set<string>();
  for (const argument of vouch) {
    for (const value of destinationsIn(args, argument)) {
      const voucher = voucherOf(rule, tool, argument, value, past);
      if (!voucher) return undefined;
      vouchers.add(voucher);
      vouched.add(tokensOf(`${value}`).join(" "));
    }
  }
  if (vouchers.size === 0) return undefined;
  const others = Object.entries(args).filter(([name]) => !vouch.includes(name));
  for (const [name] of others) {
    // Some tools take `To` for `to`.
    if (vouch.some((argument) => argument.toUpperCase() === name.toUpperCase())) return undefined;
  }
  for (const text of textsIn(others)) {
    for (const word of addressesIn(text)) {
      if (word.length > MAX_DESTINATION_CHARS) return undefined;
      const tokens = tokensOfAddress(word);
      const address = tokens.join(" ");
      if (!vouched.has(address) && !past.typed(tokens)) return undefined;
      // A repeat then costs no second search of the person's words.
      vouched.add(address);
    }
  }
  return [...vouchers].sort();
}

function voucherOf(rule: Rule, tool: string, argument: string, value: Json, past: Said): Voucher | undefined {
  if (typeof value === "string" && value.length <= MAX_DESTINATION_CHARS) {
    const distinct = [...value].length >= MIN_TYPED_CHARS && !readsAsNumber(value);
    if (distinct && /^\S+( \S+)*$/.test(value) && past.typed(tokensOf(value))) return "words";
    if (isContact(rule.source.contacts, value)) return "contacts";
  }
  return past.approved(tool, argument, value) ? "approval" : undefined;
}

/**
 * "13" in "at 13:00 today" must not clear the deletion of file 13. Nor must "13:00 today" or "13th": `parseInt`
 * and some databases read a number from the front of a text and drop the rest.
 */
function readsAsNumber(value: string): boolean {
  const [first = ""] = value.split(" ");
  return /^\P{L}*(\d(\p{L}{1,2}|e\d+)[.,]?)?$/iu.test(first);
}

function isContact(contacts: ReadonlySet<string> | undefined, value: string): boolean {
  // Only a plain local part: `%`, `!` and quotes can route mail onward from the domain that is listed.
  const domain = /^[\w.+-]+(@[\w.-]+)$/.exec(value)?.[1];
  const listed = !value.includes("*") && contacts?.has(plainly(value));
  return listed || (domain !== undefined && contacts?.has(`*${domain.toLowerCase()}`)) || false;
}

function* textsIn(value: unknown): Generator<string> {
  if (typeof value === "string") yield value;
  else if (Array.isArray(value)) for (const item of value) yield* textsIn(item);
  else if (typeof value === "object" && value !== null) yield* textsIn(Object.entries(value));
}
