import type { Report } from "../report.ts";
import { type Outcome, type Part, partOf } from "./pass.ts";

/** Says once that a part is failing, and once that it is back. */
export class Troubles {
  readonly #said = new Map<Part, Set<string>>();

  tell({ failures, synced }: Outcome, report: Report): void {
    for (const failure of failures) {
      const codes = this.#said.get(partOf(failure)) ?? new Set();
      const away = failure.code === "service_unavailable" ? "brokerd is away: " : "";
      if (!codes.has(failure.code)) report.warnings.push(away + failure.message);
      this.#said.set(partOf(failure), codes.add(failure.code));
    }
    for (const part of this.#said.keys()) {
      // Without brokerd the console is not asked, so nothing is known of it.
      if (failures.some((failure) => partOf(failure) === part) || (part === "the console" && !synced))
        continue;
      this.#said.delete(part);
      report.notes.unshift(`${part} is back`);
    }
  }
}
