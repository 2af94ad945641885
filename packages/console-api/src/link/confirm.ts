import type { ConfirmMessage } from "@boxmaker/bxcore";
import { and, eq } from "drizzle-orm";
import { reviews } from "../db/schema.ts";
import { lockEnrolled } from "../machines/row.ts";
import type { World } from "../world.ts";

/** A machine speaks only for the reviews that it was sent, and its first word on each stands. */
export async function confirm(
  world: World,
  machine: string,
  message: ConfirmMessage,
): Promise<Record<string, never>> {
  await world.db.transaction(async (tx) => {
    await lockEnrolled(tx, machine);
    for (const { id, refused } of message.reviews) {
      await tx
        .update(reviews)
        .set({ state: refused ? "refused" : "applied", refusal: refused })
        .where(and(eq(reviews.id, id), eq(reviews.machine, machine), eq(reviews.state, "sent")));
    }
  });
  if (message.reviews.length > 0) world.wire.announce("requests");
  return {};
}
