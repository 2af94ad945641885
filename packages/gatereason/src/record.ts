import { z } from "zod";
import { KindCap, KindTaint, type RecordedReason } from "./reason.ts";
import { parseStrictJson } from "./strict-json.ts";

/** Starts the name of every record. It is reserved to the broker. */
export const Prefix = "gate-reason:";
const RECORD_VERSION = 1;

export type StoredRecord = { name: string; bytes: Uint8Array };

/** Twenty digits, since a total can be the sum of two 64-bit amounts. */
const Figure = z.string().regex(/^(0|-?[1-9]\d{0,19})$/);

const KnownReason: z.ZodType<RecordedReason> = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal(KindTaint), source: z.string(), ref: z.string(), pos: z.int() }),
  z.strictObject({
    kind: z.literal(KindCap),
    rule: z.string(),
    action: z.enum(["gate", "refuse"]),
    why: z.enum(["over", "not_assessable", "currency"]),
    currency: z.string(),
    amount: Figure.optional(),
    limit: Figure,
  }),
]);

/** From a later broker, perhaps. It is never shown, but records that differ in it still conflict. */
const UnknownReason = z.looseObject({ kind: z.string().refine((kind) => !isKnownKind(kind)) });

const Body = z.strictObject({
  v: z.literal(RECORD_VERSION),
  call: z.string(),
  at: z.string(),
  separated: z.boolean(),
  reasons: z.array(z.union([KnownReason, UnknownReason])),
});
export type Body = z.infer<typeof Body>;

function isKnownKind(kind: string): boolean {
  return kind === KindTaint || kind === KindCap;
}

export function knownReasons({ reasons }: Body): RecordedReason[] {
  return reasons.filter((reason): reason is RecordedReason => isKnownKind(reason.kind));
}

export function readRecord({ name, bytes }: StoredRecord): Body | undefined {
  return name.startsWith(Prefix) ? Body.safeParse(parseStrictJson(bytes)).data : undefined;
}

/** It checks nothing and never throws: a reason must not be able to fail a decision. */
export function writeRecord(record: {
  call: string;
  at: string;
  separated: boolean;
  reasons: readonly RecordedReason[];
}): StoredRecord {
  const { call, at, separated, reasons } = record;
  const text = JSON.stringify({ v: RECORD_VERSION, call, at, separated, reasons });
  return { name: Prefix + call, bytes: new TextEncoder().encode(text) };
}
