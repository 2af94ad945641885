import { existsSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import type { SessionView } from "@boxmaker/bxcore";
import type { Snapshot } from "./snapshot.ts";
import type { Table } from "./table.ts";

/** The log writes every time in one form, which sorts as text. */
const ACTIVE = "value ->> 'last_active'";

interface Row {
  readonly key: string;
  readonly active: string;
  readonly value: string;
}

function isBefore(one: Row, other: Row): boolean {
  return one.active === other.active ? one.key > other.key : one.active > other.active;
}

/** The sessions, the most recently active first. A page costs what is on it and before it, however many there are. */
export class SessionList {
  readonly #database: DatabaseSync;
  readonly #sessions: Table<SessionView>;

  constructor({ database }: Snapshot, sessions: Table<SessionView>) {
    database.exec(`CREATE INDEX IF NOT EXISTS sessions_by_activity ON sessions (${ACTIVE})`);
    this.#database = database;
    this.#sessions = sessions;
  }

  /** Each as JSON, as it is when the first is taken. */
  texts(): IteratorObject<string> {
    return this.#rows().map(({ value }) => value);
  }

  /** A connection of its own keeps seeing one checkpoint, so a session that acts meanwhile is still given once. */
  *#rows(): Generator<Row> {
    const recent = this.#sessions
      .unstored()
      .map((view): Row => ({ key: view.session, active: view.last_active, value: JSON.stringify(view) }))
      .sort((one, other) => (isBefore(one, other) ? 1 : -1));
    const outdated = new Set(recent.map(({ key }) => key));
    const file = this.#database.location() ?? "";
    // A snapshot that was deleted lives on in the broker's own connection.
    using own = existsSync(file) ? new DatabaseSync(file, { readOnly: true }) : undefined;
    const stored = (own ?? this.#database).prepare(
      `SELECT key, ${ACTIVE} AS active, value FROM sessions ORDER BY ${ACTIVE} DESC, key DESC`,
    );
    for (const row of stored.iterate() as Iterable<object> as Iterable<Row>) {
      while (recent.length > 0 && isBefore(recent.at(-1) as Row, row)) yield recent.pop() as Row;
      if (!outdated.has(row.key)) yield row;
    }
    yield* recent.reverse();
  }
}
