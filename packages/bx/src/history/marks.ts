// What caps and vouching left on a decision, in words.
import { type DecisionEvent, type FiredCap, printableLine, type Voucher } from "@boxmaker/bxcore";

const VOUCHERS: Record<Voucher, string> = {
  words: "the person's words",
  contacts: "a contact list",
  approval: "an earlier approval",
};

const CAP_CAUSES: Record<FiredCap["why"], string> = {
  over: "the call would go over its limit",
  not_assessable: "its amount or key cannot be read from the call",
  currency: "the call is in a currency that no cap covers",
};

const nameVouchers = (vouched: readonly Voucher[]): string =>
  vouched.map((one) => VOUCHERS[one]).join(" and ");

/** A few words each, for a line of the log. */
export function briefMarks({ caps = [], vouched, reserved = [] }: DecisionEvent): string[] {
  return [
    ...caps.map(({ cap, why }) => `cap ${printableLine(cap)}: ${why}`),
    ...(vouched ? [`vouched for by ${nameVouchers(vouched)}`] : []),
    ...(reserved.length > 0 ? ["counted"] : []),
  ];
}

export function explainMarks({ caps = [], vouched, reserved = [] }: DecisionEvent): string[] {
  const totals = reserved.length === 1 ? "a cap's total" : `${reserved.length} caps' totals`;
  return [
    ...caps.map(({ cap, action, why }) => {
      const does = action === "refuse" ? "refuses it" : "asks for a person";
      return `The cap ${printableLine(cap)} ${does}: ${CAP_CAUSES[why]}.`;
    }),
    ...(vouched ? [`It needed no taint gate: ${nameVouchers(vouched)} vouched for where it lands.`] : []),
    ...(reserved.length > 0 ? [`It counts towards ${totals}, even if it failed; see bx caps.`] : []),
  ];
}
