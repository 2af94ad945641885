import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { verifyLog } from "../../src/index.ts";
import { startBroker } from "../harness.ts";

const grants = `
[[grant]]
name = "files"
tool = ["read_file", "write_file"]
paths = ["$WS"]
`;
const note = { path: "note.txt", content: "x" };
const start = (more = {}) => startBroker({ grants, files: { "a.txt": "content" }, ...more });
const written = (broker) => fs.existsSync(join(broker.workspace, "note.txt"));

/** Puts `around` between the broker and the disk, for the blocking sync and the other alike. */
function onSync(around) {
  const real = fs.fdatasyncSync;
  const spies = [
    vi.spyOn(fs, "fdatasyncSync").mockImplementation((fd) => around(() => real(fd), fd)),
    vi.spyOn(fs, "fdatasync").mockImplementation((fd, done) => {
      Promise.try(() => around(() => real(fd), fd)).then(() => done(null), done);
    }),
  ];
  syncBuiltinESMExports();
  const restore = () => {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  };
  onTestFinished(restore);
  return restore;
}

function failSync(nth, stored) {
  let count = 0;
  return onSync((sync) => {
    count += 1;
    if (count !== nth || stored) sync();
    if (count === nth) throw new Error("EIO");
  });
}

describe("law 2: recorded before done", () => {
  test("no tool runs and no caller hears before the sync that covers it", async () => {
    const broker = await start();
    let synced = "";
    const ranEarly = [];
    onSync((sync) => {
      const log = broker.logText();
      ranEarly.push(
        ...fs
          .readdirSync(broker.workspace)
          .filter((name) => /^out\d+$/.test(name) && !synced.includes(`/${name}"`)),
      );
      sync();
      synced = log;
    });
    const heard = await Promise.all(
      Array.from({ length: 40 }, async (_, at) => {
        const more = { id: `id${at}`, session: `s${at}` };
        if (at % 2) await broker.call("write_file", { path: `out${at}`, content: "" }, more);
        else await broker.call("read_file", { path: "a.txt" }, more);
        return synced.includes(`"type":"${at % 2 ? "result" : "state"}","session":"s${at}",`);
      }),
    );
    expect([heard.every(Boolean), ranEarly]).toEqual([true, []]);
  });

  test.each([false, true])(
    "a decision whose sync fails (stored: %s) is a denial, and nothing runs",
    async (stored) => {
      const broker = await start();
      const restore = failSync(1, stored);
      expect(await broker.call("write_file", note)).toMatchObject({
        outcome: "denied",
        reason: "log_unwritable",
      });
      expect((await broker.service.failed).code).toBe("log_unwritable");
      expect([(await broker.call("write_file", note)).reason, written(broker)]).toEqual([
        "log_unwritable",
        false,
      ]);
      restore();
      await broker.restart();
      expect((await broker.call("write_file", note)).outcome).toBe("allowed");
      expect((await verifyLog(broker.home)).damage).toBeUndefined();
    },
  );

  test.each([false, true])(
    "content whose rise fails to sync (stored: %s) is not handed over",
    async (stored) => {
      const broker = await start();
      const restore = failSync(2, stored);
      const read = () => broker.call("read_file", { path: "a.txt" }, { id: "a" });
      const reply = await read();
      expect([reply.outcome, reply.reason, reply.result]).toEqual(["allowed", "outcome_unknown", undefined]);
      restore();
      await broker.restart();
      expect((await read()).reason).toBe("outcome_unknown");
    },
  );
});

test("a call that has run is not denied when it is sent again after the log has failed", async () => {
  const broker = await start();
  const write = () => broker.call("write_file", note, { id: "w" });
  await write();
  failSync(1, false);
  expect((await broker.decide("write_file", note)).reason).toBe("log_unwritable");
  expect(await write()).toMatchObject({ outcome: "allowed", reason: "outcome_unknown" });
});

test("a real process whose log cannot grow denies, stops, and recovers from the disk", async () => {
  const broker = await start({
    ownProcess: true,
    wrapper: ["sh", "-c", 'ulimit -f 1024 && exec "$@"', "sh"],
  });
  const replies = [];
  while (replies.at(-1)?.outcome !== "denied" && replies.length < 1000) {
    replies.push(await broker.decide("write_file", { ...note, content: "x".repeat(3000) }));
  }
  expect(replies.pop().reason).toBe("log_unwritable");
  expect(await broker.service.exited).toEqual([1, null]);
  await broker.start();
  expect(broker.events("decision").map(({ call }) => call)).toEqual(replies.map(({ call }) => call));
});

test("a log that is deleted under the broker is not written into the void", async () => {
  const broker = await start();
  fs.rmSync(broker.segments()[0]);
  expect([(await broker.call("write_file", note)).reason, written(broker)]).toEqual([
    "log_unwritable",
    false,
  ]);
});
