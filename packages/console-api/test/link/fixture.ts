import { generateKeyPairSync, randomUUID } from "node:crypto";
import { GENESIS } from "@boxmaker/bxcore";
import { createLog } from "@boxmaker/servicekit/service";
import { eq } from "drizzle-orm";
import { afterAll, beforeAll, vi } from "vitest";
import { connectDatabase } from "../../src/db/connect.ts";
import { answer } from "../../src/link/answer.ts";
import { enrol } from "../../src/machines/enrol.ts";
import { startPostgres } from "../servers.ts";
import { hash, NOON } from "./messages.ts";

vi.setConfig({ testTimeout: 60_000, hookTimeout: 120_000 });

export { hash, NOON, opened } from "./messages.ts";
export const person = (name, role = "reviewer") => ({ id: name, email: `${name}@example.com`, role });
export const [owner, admin] = [person("owner"), person("admin", "admin")];

export const at = (seq, log = "first") => ({
  log: hash(log),
  seq,
  sha256: seq ? hash(`${log}${seq}`) : GENESIS,
  time: NOON,
});

export const record = (more = {}) => ({
  time: NOON,
  sandbox: "web",
  machine: "m000000000000",
  revision: 0,
  kind: "connect",
  outcome: "allowed",
  destination: "docs.example.com:443",
  program: "curl",
  rule: "docs",
  reason: null,
  ...more,
});

export const batch = (from, to, more = {}) => ({
  protocol: 1,
  from: from ? at(from) : null,
  start: at(from),
  end: at(to),
  gaps: [],
  records: [],
  changes: [],
  ...more,
});

export const syncing = (more = {}) => ({ protocol: 1, revision: 0, head: at(1000), ...more });

/** Two instances that start together on one new database. Their wire only notes who is woken. */
export function twoInstances() {
  const woken = [];
  const team = { woken, one: undefined, two: undefined, url: "", postgres: undefined, machine, rows };
  const held = new AsyncDisposableStack();
  beforeAll(async () => {
    team.postgres = held.use(await startPostgres());
    team.url = await team.postgres.freshDatabase();
    const wire = {
      wake: (id) => woken.push(id),
      announce() {},
      admit: async () => ({ servers: ["memory"], credentials: "" }),
    };
    const shared = {
      wire,
      log: createLog("test", "silent"),
      signingKey: generateKeyPairSync("ed25519").privateKey,
      selfReview: false,
    };
    const connections = await Promise.all([connectDatabase(team.url), connectDatabase(team.url)]);
    [team.one, team.two] = connections.map((connection) => ({ ...shared, db: held.use(connection).db }));
  });
  afterAll(() => held.disposeAsync());

  async function machine(who = owner, home = randomUUID()) {
    const { enrolment } = await enrol(team.one, who, { name: "laptop", home }, "http://127.0.0.1");
    const id = enrolment.machine;
    const say = (verb, message, world = team.one) => answer(world, id, verb, message);
    async function tell(...changes) {
      const seq = (await say("sync", syncing())).position?.seq ?? 0;
      return say("batch", batch(seq, seq + 1, { changes }));
    }
    return { id, home, key: enrolment.key, say, tell };
  }

  function rows(table, { id }) {
    return team.one.db.select().from(table).where(eq(table.machine, id));
  }
  return team;
}
