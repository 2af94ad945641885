import { CLASSES, type Label, Outcome } from "@boxmaker/bxcore";
import type { Snapshot } from "../../ledger/snapshot.ts";
import type { Table } from "../../ledger/table.ts";

/** How far one call has come, in the log and under the draft. */
export interface Course {
  /** It waits at a gate in the log. */
  readonly waited?: boolean;
  /** What the log has put down to this call so far. */
  readonly logged: Label;
  readonly outcome: Outcome;
  /** Under the draft: what its result will raise the session by, and what its earlier hops have. */
  readonly label: Label;
  readonly carried: Label;
  /** The folder whose files it reads without naming them. */
  readonly folder?: string | undefined;
  readonly child?: string;
  /** Its group in the report. */
  readonly change?: string | undefined;
}

const LABEL_COUNT = CLASSES.length * 2;
const OUTCOMES = Outcome.options;

const placeOf = (label: Label): number => CLASSES.indexOf(label.class) * 2 + Number(label.untrusted);

/** Every call's course. Most hold no text, and there are few such, so the table keeps only a number for each. */
export class Courses {
  readonly #byCall: Table<Course | number>;
  readonly #plain = new Map<number, Course>();

  constructor(snapshot: Snapshot) {
    this.#byCall = snapshot.table("courses");
  }

  get(call: string): Course | undefined {
    const kept = this.#byCall.get(call);
    return typeof kept === "number" ? this.#plain.get(kept) : kept;
  }

  set(call: string, course: Course): void {
    const { waited = false, logged, outcome, label, carried, folder, child, change } = course;
    if ((folder ?? child ?? change) !== undefined) {
      this.#byCall.set(call, course);
      return;
    }
    const labels = (placeOf(logged) * LABEL_COUNT + placeOf(label)) * LABEL_COUNT + placeOf(carried);
    const number = (labels * OUTCOMES.length + OUTCOMES.indexOf(outcome)) * 2 + Number(waited);
    if (!this.#plain.has(number)) this.#plain.set(number, course);
    this.#byCall.set(call, number);
  }
}
