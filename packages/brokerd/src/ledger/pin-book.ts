import type { AuditEvent, Pin } from "@boxmaker/bxcore";
import type { Snapshot } from "./snapshot.ts";
import type { Table } from "./table.ts";

/** The fold of the words in which each MCP server may describe itself. */
export class PinBook {
  readonly #pins: Table<Pin[]>;

  constructor(snapshot: Snapshot) {
    this.#pins = snapshot.table("pins");
  }

  /** By item. Nothing if the server has never been seen. */
  of(server: string): Map<string, Pin> | undefined {
    const pins = this.#pins.get(server);
    return pins && new Map(pins.map((pin) => [pin.item, pin]));
  }

  all(): [server: string, pins: Pin[]][] {
    return this.#pins.entries();
  }

  apply(event: AuditEvent): void {
    if (event.type !== "pin") return;
    this.#pins.set(event.server, withPins(this.#pins.get(event.server), event.pins));
  }
}

/** A later pin replaces the earlier one of its item. */
export function withPins(earlier: readonly Pin[] | undefined, later: readonly Pin[]): Pin[] {
  return [...new Map([...(earlier ?? []), ...later].map((pin) => [pin.item, pin])).values()];
}
