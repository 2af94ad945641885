import { existsSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { JsonObject, RequestOpened } from "@boxmaker/bxcore";
import { writeDurably } from "@boxmaker/servicekit";
import { abridge } from "../calls/abridge.ts";
import type { LiveRequest } from "../ledger/request-book.ts";

const MAX_BYTES_PER_SESSION = 1024 * 1024 * 1024;
/** The limit on a session's requests bounds smaller ones as well, so they need no look at the disk. */
const COUNTED_FROM_BYTES = 512 * 1024;

/** The arguments of waiting calls that the log holds only in part, a file for each request. */
export class HeldArguments {
  readonly #folder: string;

  constructor(folder: string, isLive: (request: string) => boolean) {
    this.#folder = folder;
    for (const request of existsSync(folder) ? readdirSync(folder) : [])
      if (!isLive(request)) this.release(request);
  }

  /** Durable on return. False if the session's other requests leave no room. */
  keep(request: string, exact: JsonObject, others: ReadonlySet<LiveRequest>): boolean {
    const text = JSON.stringify(exact);
    let bytes = Buffer.byteLength(text);
    for (const { opened } of bytes > COUNTED_FROM_BYTES ? others : [])
      bytes += statSync(join(this.#folder, opened.request), { throwIfNoEntry: false })?.size ?? 0;
    if (bytes > MAX_BYTES_PER_SESSION) return false;
    writeDurably(join(this.#folder, request), text);
    return true;
  }

  /** A request's exact arguments, or `undefined` if their file is lost. */
  of({ request, held, arguments: shown }: RequestOpened): JsonObject | undefined {
    if (!held) return shown;
    try {
      const exact = JSON.parse(readFileSync(join(this.#folder, request), "utf8")) as JsonObject;
      return JSON.stringify(abridge(exact)) === JSON.stringify(shown) ? exact : undefined;
    } catch {
      return undefined;
    }
  }

  release(request: string): void {
    rmSync(join(this.#folder, request), { force: true });
  }
}
