import { BoxError } from "@boxmaker/bxcore";
import type { AdminClient, LinkClient } from "@boxmaker/servicekit";
import type { LocalPolicy } from "./local-policy.ts";
import { revealRecords } from "./reveal-records.ts";
import { revealRequests } from "./reveal-requests.ts";

export type LocalBroker = Pick<
  LinkClient,
  "status" | "page" | "loadRevision" | "applyReview" | "revoked" | "stirs"
>;

function notHere(): never {
  throw new BoxError("internal_error", "bx console signs no review and revokes no machine");
}

/** brokerd as the forwarder of `bx console` sees it. It only reads, so a team's enrolment is never touched. */
export function localBroker(link: LinkClient, admin: AdminClient, policy: LocalPolicy): LocalBroker {
  return {
    async status() {
      await policy.follow();
      return { head: (await link.status()).head, revision: policy.number, revoked: false };
    },
    page: async (query) => revealRequests(admin, await revealRecords(admin, await link.page(query))),
    stirs: (signal) => link.stirs(signal),
    // The file that it came from is in force already.
    loadRevision: async () => ({ revision: policy.number, notes: [] }),
    applyReview: notHere,
    revoked: notHere,
  };
}
