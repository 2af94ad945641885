import type { LinkStatus, Page, PageQuery, ReviewApplied, RevisionLoaded, Signed } from "@boxmaker/bxcore";
import { Connection } from "./connection.ts";

/** brokerd's `link.sock`. It gives only what may leave the machine, and takes only what the console has signed. */
export class LinkClient extends Connection {
  status(): Promise<LinkStatus> {
    return this.json("/v1/link/status");
  }

  page(query: PageQuery): Promise<Page> {
    return this.json("/v1/link/pages", query);
  }

  /** Throws `signature_invalid`, `stale_revision` or `grants_invalid`, and then the old revision stays. */
  loadRevision(signed: Signed): Promise<RevisionLoaded> {
    return this.json("/v1/link/revisions", signed);
  }

  applyReview(signed: Signed): Promise<ReviewApplied> {
    return this.json("/v1/link/reviews", signed);
  }

  /** The console has revoked this machine. That lasts until it enrols again. */
  revoked(): Promise<LinkStatus> {
    return this.json("/v1/link/revocation", {});
  }

  /** Yields once at the start, and then whenever a request has opened or moved on. */
  stirs(signal: AbortSignal): AsyncGenerator<unknown> {
    return this.lines("/v1/link/stirs", signal);
  }
}
