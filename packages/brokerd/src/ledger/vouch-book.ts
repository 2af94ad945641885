import { hash } from "node:crypto";
import { type AuditEvent, canonicalJson, type Json } from "@boxmaker/bxcore";
import type { RequestBook } from "./request-book.ts";
import type { Snapshot } from "./snapshot.ts";
import type { Table } from "./table.ts";

const TOKEN_HASH_CHARS = 12;
/** About 40,000 tokens. Older words stop vouching. */
const MAX_KEPT_CHARS = 512 * 1024;

/** Tokens as the log holds them. */
export function hashTokens(session: string, tokens: readonly string[]): string {
  return tokens
    .map((token) => hash("sha256", `${session} ${token}`, "base64url").slice(0, TOKEN_HASH_CHARS))
    .join(" ");
}

/** The fold of what a person has stood by in each session: their words, and destinations that they approved. */
export class VouchBook {
  readonly #words: Table<string>;
  readonly #approved: Table<true>;
  readonly #requests: RequestBook;

  constructor(snapshot: Snapshot, requests: RequestBook) {
    this.#words = snapshot.table("words");
    this.#approved = snapshot.table("approved_destinations");
    this.#requests = requests;
  }

  typed(session: string, tokens: readonly string[]): boolean {
    return (
      tokens.length > 0 && (this.#words.get(session)?.includes(` ${hashTokens(session, tokens)} `) ?? false)
    );
  }

  approved(session: string, tool: string, argument: string, value: Json): boolean {
    return this.#approved.get(canonicalJson([session, tool, argument, value])) ?? false;
  }

  apply(event: AuditEvent): void {
    if (event.type === "words") {
      // The mark keeps a phrase from running across two messages.
      this.#words.set(
        event.session,
        `${this.#words.get(event.session) ?? ""}| ${event.tokens} `.slice(-MAX_KEPT_CHARS),
      );
    } else if (event.type === "decision" && event.outcome === "allowed") {
      const request = this.#requests.get(event.request);
      for (const { argument, value } of (request?.remember && request.opened.destinations) || []) {
        this.#approved.set(canonicalJson([event.session, event.tool, argument, value]), true);
      }
    }
  }
}
