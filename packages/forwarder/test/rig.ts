// A log and a console that keep the link's contract and nothing else, so that a fault can be put at an exact step.
// The same forwarder meets the real ones in packages/bx/test/team.
import { hash } from "node:crypto";
import { EventEmitter, on } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Batch, BoxError, SyncMessage } from "@boxmaker/bxcore";
import { onTestFinished } from "vitest";
import { describePass, runForwarder } from "../src/index.ts";

const PAGE_RECORDS = 10;
const MACHINE = "m0123456789ab";

const timeOf = (tick) => new Date(Date.UTC(2027, 0, 1) + tick * 1000).toISOString();

class Log {
  written = 0;
  #logs = 0;

  constructor() {
    this.replace();
  }

  replace() {
    this.name = hash("sha256", `log ${++this.#logs}`);
    this.began = this.written;
    this.ticks = [];
  }

  write(count) {
    for (let n = 0; n < count; n++) this.ticks.push(++this.written);
  }

  at(seq) {
    const tick = this.ticks[seq - 1] ?? this.began;
    return { log: this.name, seq, sha256: hash("sha256", `${tick}`), time: timeOf(tick) };
  }

  page({ machine, after }) {
    const head = this.at(this.ticks.length);
    const replaced = after !== null && after.log !== this.name;
    if (after && !replaced && !isDeepStrictEqual(after, this.at(after.seq)))
      return { broken: "rewritten", start: head, end: head, records: [], changes: [], more: false };
    const start = after && !replaced ? after : this.at(0);
    const ticks = this.ticks.slice(start.seq, start.seq + PAGE_RECORDS);
    const end = this.at(start.seq + ticks.length);
    const records = ticks.map((tick) => ({ time: timeOf(tick), sandbox: `box-${tick % 2}`, machine, tick }));
    const broken = replaced ? "replaced" : undefined;
    return { broken, start, end, records, changes: [], more: end.seq < head.seq };
  }
}

class Console {
  /** `up`, `down`, `revoked`, or `mute`, which stores a batch and loses the reply. */
  state = "up";
  batches = [];
  syncs = [];
  reviews = [];
  confirmed = [];
  revision = undefined;

  get position() {
    return this.batches.at(-1)?.end ?? null;
  }

  get ticks() {
    return this.batches.flatMap(({ records }) => records.map(({ tick }) => tick));
  }

  get gaps() {
    return this.batches.flatMap(({ gaps }) => gaps);
  }

  async ask(verb, message) {
    if (this.state === "down") throw new Error("down");
    if (this.state === "revoked") return { error: { code: "machine_revoked", message: "revoked" } };
    if (verb === "sync") {
      this.syncs.push(SyncMessage.parse(message));
      return { position: this.position, reviews: this.reviews, revision: this.revision };
    }
    if (verb === "confirm") {
      this.confirmed.push(...message.reviews);
      this.reviews = this.reviews.filter(({ id }) => !message.reviews.some((one) => one.id === id));
      return {};
    }
    const stored = isDeepStrictEqual(message.from, this.position);
    if (stored) this.batches.push(Batch.parse(message));
    if (this.state === "mute") throw new Error("no answer");
    return { stored, position: this.position };
  }
}

export function makeRig({ limitBytes = 2 ** 20 } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "bx-spool-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const [log, team, events] = [new Log(), new Console(), new EventEmitter()];
  const rig = {
    log,
    team,
    folder,
    lines: [],
    wake: () => events.emit("wake"),
    stir: () => events.emit("stir"),
  };
  rig.broker = {
    status: async () => ({ revision: 0, revoked: false, head: log.at(log.ticks.length) }),
    page: async (query) => log.page(query),
    stirs: (signal) => on(events, "stir", { signal }),
  };
  rig.world = {
    broker: rig.broker,
    link: {
      ask: (verb, message) => team.ask(verb, message),
      onWake(listener) {
        events.on("wake", listener);
        return { [Symbol.dispose]: () => events.off("wake", listener) };
      },
    },
    machine: MACHINE,
    spool: { folder, limitBytes, team: "ours" },
    report: (report) => rig.lines.push(...describePass(report)),
  };
  /** A new forwarder's single pass, with the console in that state. It gives the code that it failed with. */
  rig.once = (state = "up") => {
    team.state = state;
    return runForwarder(rig.world, { once: true }).catch((error) => {
      if (error instanceof BoxError && error.code !== "internal_error") return error.code;
      throw error;
    });
  };
  /** Its timed pass never comes. */
  rig.keepRunning = () => {
    const stop = new AbortController();
    const running = runForwarder(rig.world, { everyMs: 3_600_000, signal: stop.signal });
    onTestFinished(() => {
      stop.abort();
      return running;
    });
  };
  return rig;
}

export const upTo = (last, first = 1) => Array.from({ length: last - first + 1 }, (_, n) => first + n);
