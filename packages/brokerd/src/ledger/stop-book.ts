import type { AuditEvent, SwitchEvent } from "@boxmaker/bxcore";
import type { Snapshot } from "./snapshot.ts";
import type { Table } from "./table.ts";

/** No session can have this name. */
const EVERYTHING = "*";

/** The fold of the stop switch. */
export class StopBook {
  readonly #stored: Table<SwitchEvent>;
  #inForce: SwitchEvent[];

  constructor(snapshot: Snapshot) {
    this.#stored = snapshot.table("stops");
    this.#inForce = this.#stored.values();
  }

  get inForce(): readonly SwitchEvent[] {
    return this.#inForce;
  }

  apply(event: AuditEvent): void {
    if (event.type !== "switch") return;
    this.#stored.set(event.session ?? EVERYTHING, event.action === "stop" ? event : undefined);
    this.#inForce = this.#stored.values();
  }
}
