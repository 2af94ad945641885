import type { ConfirmMessage, ReviewApplied, SyncReply } from "@boxmaker/bxcore";
import { ask } from "../ask.ts";
import type { Report } from "../report.ts";
import type { Trip } from "./trip.ts";

function tell(report: Report, answer: ReviewApplied): void {
  if (answer.applied) {
    report.applied += 1;
    report.notes.push(`${answer.sandbox} ${answer.verdict} ${answer.subject}`);
  } else report.warnings.push(`a review was refused (${answer.error.code}: ${answer.error.message})`);
}

export class Reviews {
  /** brokerd's answers that the console has yet to take. A review is put to brokerd and printed once. */
  #answered = new Map<string, ConfirmMessage["reviews"][number]>();

  /** Confirms those that brokerd answered, and then throws if it could not be asked about another. */
  async apply({ world, report }: Trip, waiting: SyncReply["reviews"]): Promise<void> {
    const before = this.#answered;
    const failures: unknown[] = [];
    this.#answered = new Map();
    for (const { id, signed } of waiting) {
      try {
        let verdict = before.get(id);
        if (!verdict) {
          const answer = await world.broker.applyReview(signed);
          tell(report, answer);
          verdict = { id, refused: answer.applied ? null : answer.error.code };
        }
        this.#answered.set(id, verdict);
      } catch (error) {
        failures.push(error);
      }
    }
    if (this.#answered.size > 0) await ask(world.link, "confirm", { reviews: [...this.#answered.values()] });
    if (failures.length > 0) throw failures[0];
  }
}
