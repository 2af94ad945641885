import { and, eq } from "drizzle-orm";
import type { Database } from "../db/connect.ts";
import { reviews } from "../db/schema.ts";

/** For the transaction that removes a person. A yes that a machine has fetched already may still be applied. */
export async function withdrawApprovalsOf(tx: Database, email: string): Promise<void> {
  await tx
    .update(reviews)
    .set({ state: "refused", refusal: "forbidden" })
    .where(and(eq(reviews.by, email), eq(reviews.state, "sent"), eq(reviews.verdict, "approved")));
}
