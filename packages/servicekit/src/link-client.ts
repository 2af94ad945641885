import {
  BoxError,
  type LinkStatus,
  type Page,
  type PageQuery,
  type ReviewApplied,
  type RevisionLoaded,
  type Signed,
} from "@boxmaker/bxcore";
import { Connection } from "./connection.ts";

const ANSWER_TIMEOUT_MS = 30_000;

/** brokerd's `link.sock`. It gives only what may leave the machine, and takes only what the console has signed. */
export class LinkClient extends Connection {
  readonly #timeoutMs: number;

  constructor(socketPath: string, timeoutMs: number = ANSWER_TIMEOUT_MS) {
    super(socketPath);
    this.#timeoutMs = timeoutMs;
  }

  status(): Promise<LinkStatus> {
    return this.#ask("/v1/link/status");
  }

  page(query: PageQuery): Promise<Page> {
    return this.#ask("/v1/link/pages", query);
  }

  /** Throws `signature_invalid`, `stale_revision` or `grants_invalid`, and then the old revision stays. */
  loadRevision(signed: Signed): Promise<RevisionLoaded> {
    return this.#ask("/v1/link/revisions", signed);
  }

  applyReview(signed: Signed): Promise<ReviewApplied> {
    return this.#ask("/v1/link/reviews", signed);
  }

  /** The console has revoked this machine. That lasts until it enrols again. */
  revoked(): Promise<LinkStatus> {
    return this.#ask("/v1/link/revocation", {});
  }

  /** Yields once at the start, and then whenever a request has opened or moved on. */
  stirs(signal: AbortSignal): AsyncGenerator<unknown> {
    return this.lines("/v1/link/stirs", signal);
  }

  /** Each of these may be sent again, so giving up on a frozen broker loses nothing. */
  #ask<Reply>(path: string, body?: unknown): Promise<Reply> {
    return this.json<Reply>(path, body, this.#timeoutMs).catch((error: unknown) => {
      if (!(error instanceof BoxError && error.code === "cancelled")) throw error;
      const why = `no answer in ${this.#timeoutMs / 1000} s`;
      throw new BoxError("service_unavailable", `${why}; see docs/runbook.md#service-unavailable`);
    });
  }
}
