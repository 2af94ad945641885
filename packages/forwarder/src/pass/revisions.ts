import { BoxError, type ErrorCode, type SyncMessage, type SyncReply } from "@boxmaker/bxcore";
import type { Trip } from "./trip.ts";

const MAX_REFUSAL_CHARS = 1000;
/** brokerd has judged the revision itself. After any other failure it is offered again. */
const FINAL: readonly ErrorCode[] = ["signature_invalid", "stale_revision", "grants_invalid"];

export class Revisions {
  /** Told to the console at each sync, until another revision loads. */
  refused: SyncMessage["refused"];
  #judged: string | undefined;

  /** True if the console should now hear how it went. */
  async load({ world, report }: Trip, offered: SyncReply["revision"]): Promise<boolean> {
    if (!offered) return false;
    const { number, signed } = offered;
    if (this.refused && this.#judged === signed.signature) return false;
    try {
      const { revision, notes } = await world.broker.loadRevision(signed);
      this.refused = undefined;
      report.notes.push(`revision ${revision} is in force`, ...notes);
    } catch (error) {
      if (!(error instanceof BoxError && FINAL.includes(error.code))) throw error;
      const { code, message } = error;
      this.refused = { revision: number, code, message: message.slice(0, MAX_REFUSAL_CHARS) };
      report.warnings.push(
        `revision ${number} was refused (${code}: ${message}); see docs/runbook.md#revision-refused`,
      );
    }
    const news = this.#judged !== signed.signature;
    this.#judged = signed.signature;
    return news;
  }
}
