export { exponentOf } from "./currencies.ts";
export { describe } from "./describe.ts";
export { find, separated } from "./find.ts";
export { type Measure, measureOf } from "./measure.ts";
export { money, readAmount } from "./money.ts";
export { KindCap, KindConflict, KindTaint, type Reason, type RecordedReason } from "./reason.ts";
export { Prefix, type StoredRecord, writeRecord } from "./record.ts";
export { MaxText } from "./text.ts";
