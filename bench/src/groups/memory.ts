import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { fileURLToPath } from "node:url";
import { type Home, locateHome, prepareHome } from "@boxmaker/servicekit";
import { Connection } from "../rig/connection.ts";
import type { Figure } from "../rig/figure.ts";
import { DECISIONS_ROUTE } from "../rig/load.ts";
import type { Run } from "../rig/run.ts";
import { alternate, elapsedMs, type Side } from "../rig/sampling.ts";
import { startServer } from "../rig/server.ts";
import { BX, runNode, startBrokerd } from "../rig/shipped.ts";

const NOTES = 100_000;
const VOCABULARY = 20_000;
const WORDS_PER_NOTE = 16;
const WORDS_PER_QUERY = 3;
const RECALLED = 5;
const LATENCY = { rounds: 30, warmUps: 20, calls: 100 };
const BARE_QUERY = `SELECT text FROM notes WHERE notes MATCH ? ORDER BY rank LIMIT ${RECALLED}`;

export async function* measure(run: Run): AsyncGenerator<Figure> {
  const vocabulary = Array.from({ length: VOCABULARY }, () => run.random.word());
  const words = (count: number): string[] => Array.from({ length: count }, () => run.random.pick(vocabulary));
  const notes = Array.from({ length: NOTES }, () => words(WORDS_PER_NOTE).join(" "));
  const home = locateHome(run.folder());
  const importMs = await startFilled(run, home, notes);
  using brokerd = await Connection.open(home.agentSocket);
  using floor = await startFloor(run);
  using bare = bareIndex(run, notes);
  const select = bare.prepare(BARE_QUERY);

  const message = (query: string[]): string =>
    JSON.stringify({ session: "bench", tool: "recall", arguments: { query: query.join(" ") } });
  const recall = (query: string[]): Promise<string> => brokerd.post("/v1/calls", message(query));
  const search = (query: string[]): unknown[] => select.all(query.map((word) => `"${word}"`).join(" OR "));
  for (const note of notes.slice(0, LATENCY.calls)) {
    const query = note.split(" ").slice(0, WORDS_PER_QUERY);
    const answers = [await recall(query), JSON.stringify(search(query))];
    if (!answers.every((answer) => answer.includes(note))) throw new Error(`${query} did not find its note`);
  }

  function timed(work: (query: string[]) => unknown): Side {
    return async () => {
      const samplesUs: number[] = [];
      while (samplesUs.length < LATENCY.calls) {
        const query = words(WORDS_PER_QUERY);
        samplesUs.push(1000 * (await elapsedMs(() => work(query))));
      }
      return samplesUs;
    };
  }
  const raw = await alternate(LATENCY, {
    boxmaker_p50_us: timed(async (query) => {
      const reply = await recall(query);
      if (!reply.includes("[note ")) throw new Error(`${query} got ${reply}`);
    }),
    fts5_p50_us: timed(search),
    floor_p50_us: timed((query) => floor.post(DECISIONS_ROUTE, message(query))),
  });
  yield {
    figure: "memory.recall",
    value: raw.boxmaker_p50_us / (raw.fts5_p50_us + 3 * raw.floor_p50_us),
    target: { atMost: 1.3 },
    raw: { ...raw, notes: NOTES, import_ms: importMs },
  };
}

/** Starts both services and imports the notes. Returns how long the import took. */
async function startFilled(run: Run, home: Home, notes: readonly string[]): Promise<number> {
  prepareHome(home);
  writeFileSync(join(home.grants, "bench.toml"), '[[grant]]\nname = "recall"\ntool = "recall"\n');
  await startBrokerd(run, home);
  const command = [process.execPath, join(BX, "../memoryd.mjs")] as const;
  await startServer(run, { command, socket: home.memorySocket, options: { env: { BX_HOME: home.root } } });
  const file = join(run.folder(), "notes.jsonl");
  writeFileSync(file, notes.map((text) => JSON.stringify({ text })).join("\n"));
  return elapsedMs(() => {
    if (runNode(home, [BX, "memory", "import", file]).status !== 0) throw new Error("the import failed");
  });
}

async function startFloor(run: Run): Promise<Connection> {
  const folder = run.folder();
  const socket = join(folder, "http.sock");
  const script = fileURLToPath(import.meta.resolve("../servers/floor.ts"));
  await startServer(run, { command: [process.execPath, script, socket, join(folder, "file")], socket });
  return Connection.open(socket);
}

function bareIndex(run: Run, notes: readonly string[]): DatabaseSync {
  const database = new DatabaseSync(join(run.folder(), "bare.sqlite"));
  database.exec(`PRAGMA journal_mode = WAL; PRAGMA cache_size = -32768;
    CREATE VIRTUAL TABLE notes USING fts5 (text, tokenize = 'porter ascii'); BEGIN`);
  const insert = database.prepare("INSERT INTO notes VALUES (?)");
  for (const note of notes) insert.run(note);
  // memoryd merges its index after an import, so the bare one is merged too.
  database.exec("INSERT INTO notes (notes) VALUES ('optimize'); COMMIT");
  return database;
}
