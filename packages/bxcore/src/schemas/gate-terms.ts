// What caps, quorums and vouching leave in the log.
import { z } from "zod";
import { Gate } from "./terms.ts";

/**
 * By JSON Pointer, where parsing lost something of the arguments' text: a number as it was written, or
 * `null` for a member that was given more than once.
 */
export const Spellings = z.record(z.string(), z.string().nullable());
export type Spellings = z.infer<typeof Spellings>;

export const FiredCap = z.object({
  cap: z.string(),
  action: z.enum(["gate", "refuse"]),
  why: z.enum(["over", "not_assessable", "currency"]),
});
export type FiredCap = z.infer<typeof FiredCap>;

/** What an allowed call adds to one total: minor units, or calls. */
export const Reservation = z.object({
  counter: z.string(),
  amount: z.string().regex(/^\d+$/),
  /** For a rolling window: when it counts from, rounded up, and for how long. */
  at_ms: z.int().optional(),
  window_ms: z.int().optional(),
});
export type Reservation = z.infer<typeof Reservation>;

/** A gate passes when each of its quorums has `need` signatures. */
export const Quorum = z.object({
  gate: Gate,
  need: z.int(),
  of: z.array(z.object({ name: z.string(), key: z.string().optional() })),
  /** Only reviews from the team's console count. `of` then holds email addresses or, for any reviewer, nothing. */
  team: z.literal(true).optional(),
});
export type Quorum = z.infer<typeof Quorum>;

/** Ed25519 over `approvalStatement`, in base64url. */
export const Signature = z.strictObject({
  gate: Gate,
  approver: z.string().max(256),
  signature: z.string().regex(/^[\w-]{86}$/, "must be 64 bytes in base64url"),
});
export type Signature = z.infer<typeof Signature>;

/** Who stood by a destination: the person's words, a contact list, or an earlier approval. */
export const Voucher = z.enum(["words", "contacts", "approval"]);
export type Voucher = z.infer<typeof Voucher>;

/** A value of an argument that a grant lists in `vouch`. */
export const Destination = z.object({ argument: z.string(), value: z.union([z.string(), z.number()]) });
export type Destination = z.infer<typeof Destination>;
