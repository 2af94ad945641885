export const KindTaint = "taint";
export const KindCap = "cap";
export const KindConflict = "conflict";

/** A read that made the session untrusted. */
export type TaintReason = {
  kind: typeof KindTaint;
  source: string;
  /** Where it was read: `tool:<name>/<call>`, `input` or `retrieval`. */
  ref: string;
  /** Its position in the log. */
  pos: number;
  at: string;
};

/** A cap that fired. Figures are decimal text of minor units, since JSON numbers stop at 53 bits. */
export type CapReason = {
  kind: typeof KindCap;
  rule: string;
  action: "gate" | "refuse";
  why: "over" | "not_assessable" | "currency";
  /** Empty for a cap that counts calls. */
  currency: string;
  /** For `over`, the total that the call would reach. Absent when it could not be assessed. */
  amount?: string;
  limit: string;
  at: string;
};

export type Reason = TaintReason | CapReason | { kind: typeof KindConflict };

/** A reason as a record holds it: the record has one time for all of them. */
export type RecordedReason = Omit<TaintReason, "at"> | Omit<CapReason, "at">;
