import { Prefix, writeRecord } from "../src/index.ts";

export const at = "2027-01-02T03:04:05.000Z";
export const taint = { kind: "taint", source: "https://example.com/a", ref: "tool:fetch/c0", pos: 7 };
export const cap = {
  kind: "cap",
  rule: "refund-day",
  action: "gate",
  why: "over",
  currency: "USD",
  amount: "520000",
  limit: "500000",
};

export const record = (more = {}) =>
  writeRecord({ call: "c1", at, separated: false, reasons: [taint, cap], ...more });
export const textOf = ({ bytes }) => new TextDecoder().decode(bytes);
export const stored = (text) => ({ name: `${Prefix}c1`, bytes: new TextEncoder().encode(text) });
