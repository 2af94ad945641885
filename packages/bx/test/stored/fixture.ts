// What the writer of a version's stored data and the test that opens it agree on.
import { readdirSync } from "node:fs";
import { expect } from "vitest";

export const FOLDER = import.meta.dirname;
export const VERSIONS = readdirSync(FOLDER).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

/** Paths are hashed into the log, so every home is written at one that says nothing of its machine. */
export const WRITTEN_AT = "/tmp/boxmaker-stored";

/** Each command's JSON, by its words. */
export async function answersOf(place, commands: string[]) {
  const answers = {};
  for (const command of commands) {
    const done = await place.bx(...command.split(" "), "--json");
    expect(done, command).toMatchObject({ code: 0 });
    answers[command] = JSON.parse(done.stdout.replaceAll(place.root, WRITTEN_AT));
  }
  return answers;
}

export async function countRows(sql) {
  const counts = {};
  for (const {
    tablename,
  } of await sql`select tablename from pg_tables where schemaname = 'public' order by 1`)
    counts[tablename] = (await sql`select count(*)::int from ${sql(tablename)}`)[0].count;
  return counts;
}
