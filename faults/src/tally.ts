// What a run did, counted, and written as the tables of docs/faults.md.

type Table = "Schedules with" | "Fault" | "Last answer";

export class Tally {
  readonly #tables: Record<Table, Map<string, number>> = {
    "Schedules with": new Map(),
    Fault: new Map(),
    "Last answer": new Map(),
  };

  /** Names that are the same up to a `: ` share a row. */
  add(table: Table, name: string): void {
    this.#tables[table].set(name, (this.#tables[table].get(name) ?? 0) + 1);
  }

  names(table: Table): string[] {
    return [...this.#tables[table].keys()].sort();
  }

  toString(): string {
    const tables = (Object.keys(this.#tables) as Table[]).map((table) => {
      const rows = [...Map.groupBy(this.names(table), (name) => name.split(": ")[0] ?? "")].map(
        ([row, names]) => {
          const counts = names.map((name) =>
            `${name.slice(row.length + 2)} ${this.#tables[table].get(name)}`.trim(),
          );
          return `| ${row} | ${counts.join(", ")} |`;
        },
      );
      return [`| ${table} | Times |`, "|---|---|", ...rows].join("\n");
    });
    return tables.join("\n\n");
  }
}
