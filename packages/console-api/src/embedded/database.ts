import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { BoxError, messageOf } from "@boxmaker/bxcore";
import { PGlite } from "@electric-sql/pglite";
import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/pglite";
import { type Database, driverErrorOf } from "../db/connect.ts";
import { migrate } from "../db/migrate.ts";
import { summariseMeetings } from "../decisions/meetings.ts";
import { breakSeal, seal } from "./seal.ts";
import { optimiseOnlyHotCode } from "./tiering.ts";

/** Only the DOM's types declare it. */
declare const WebAssembly: { compile(bytes: Uint8Array): Promise<object> };

const TEND_MS = 5 * 60 * 1000;

type Opened = { db: Database } & AsyncDisposable;

async function open(folder: string, pglite: string, isNew: boolean): Promise<Opened> {
  const read = (name: string): Buffer<ArrayBuffer> => readFileSync(join(pglite, name));
  optimiseOnlyHotCode();
  const client = await PGlite.create({
    dataDir: folder,
    pgliteWasmModule: await WebAssembly.compile(read("pglite.wasm")),
    fsBundle: new Blob([read("pglite.data")]),
    loadDataDir: isNew ? new Blob([read("empty.tar.gz")], { type: "application/x-gzip" }) : undefined,
  });
  const db = drizzle(client);
  try {
    await client.exec("set time zone 'UTC'");
    await migrate(db);
  } catch (error) {
    await client.close();
    throw error;
  }
  return {
    db,
    async [Symbol.asyncDispose]() {
      await client.close();
      seal(folder);
    },
  };
}

/** The database is a copy of the log, so one that is damaged or of another version is simply begun again. */
export async function openDatabase(
  folder: string,
  pglite: string,
  progress: (step: string) => void,
): Promise<Opened> {
  if (breakSeal(folder)) {
    progress("Opening the database");
    const kept = await open(folder, pglite, false).catch(() => undefined);
    if (kept) return kept;
  }
  progress("Making the database, to be filled from the log");
  try {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { mode: 0o700 });
    return await open(folder, pglite, true);
  } catch (error) {
    throw new BoxError(
      "home_unusable",
      `cannot make a database in ${folder}: ${messageOf(driverErrorOf(error))}; see docs/runbook.md#home-unusable`,
    );
  }
}

/** PGlite gathers no statistics by itself. A failure costs only a slower query. */
export function tendDatabase(db: Database): Disposable {
  const tend = (): Promise<void> => db.execute(sql`analyze`).then(() => summariseMeetings(db));
  return setInterval(() => tend().catch(() => undefined), TEND_MS);
}
