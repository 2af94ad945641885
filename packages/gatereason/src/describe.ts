import { money } from "./money.ts";
import { type CapReason, KindCap, KindConflict, KindTaint, type Reason, type TaintReason } from "./reason.ts";
import { shownText } from "./text.ts";

/** The source comes last: a model chose it, and it must not be able to pass for the rest of the line. */
function describeTaint({ source, ref, pos }: TaintReason): string {
  const read = `the session read untrusted content (${shownText(ref)}, log event ${pos})`;
  return source === "" ? read : `${read} from ${shownText(source)}`;
}

function figure(units: string, currency: string): string {
  return currency === "" ? `${units} ${units === "1" ? "call" : "calls"}` : money(units, currency);
}

function describeCap({ rule, action, why, currency, amount, limit }: CapReason): string {
  const cap = `cap ${shownText(rule)}${action === "refuse" ? " refuses it" : ""}`;
  const theLimit = `the limit of ${figure(limit, currency)}`;
  switch (why) {
    case "over":
      return amount === undefined
        ? `${cap}: this call would go over ${theLimit}`
        : `${cap}: this call would make ${figure(amount, currency)}, over ${theLimit}`;
    case "not_assessable":
      return `${cap}: this call's arguments could not be checked against ${theLimit}`;
    case "currency":
      return `${cap}: this call is in a currency that ${theLimit} does not cover`;
  }
}

/** One line for an approver. */
export function describe(reason: Reason): string {
  switch (reason.kind) {
    case KindTaint:
      return describeTaint(reason);
    case KindCap:
      return describeCap(reason);
    case KindConflict:
      return "warning: the records of why this call is gated disagree, so one may be forged; check the call itself";
  }
}
