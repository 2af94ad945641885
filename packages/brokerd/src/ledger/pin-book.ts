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

  apply(event: AuditEvent): void {
    if (event.type !== "pin") return;
    const pins = this.of(event.server) ?? new Map<string, Pin>();
    for (const pin of event.pins) pins.set(pin.item, pin);
    this.#pins.set(event.server, [...pins.values()]);
  }
}
