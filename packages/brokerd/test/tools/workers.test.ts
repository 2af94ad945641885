import { execFileSync } from "node:child_process";
import { CLEAN } from "@boxmaker/bxcore";
import { expect, test } from "vitest";
import { Pool } from "../../src/workers/pool.ts";
import { makeHome } from "../harness.ts";

const onePool = (limits = {}) =>
  new Pool({ threads: 1, waitingTasks: 8, stallMs: 60_000, idleMs: 500, ...limits });
const quick = { job: "readableText", input: { html: "<p>done", url: "http://example.test/" }, bounded: true };

function runaway() {
  const path = makeHome().write("a", `${"a".repeat(64)}!`);
  const started = Promise.withResolvers();
  const answer = () => {
    started.resolve();
    return [CLEAN];
  };
  return {
    started: started.promise,
    job: "searchTree",
    input: { path, pattern: "^(a+)+$", limit: 1 },
    answer,
  };
}

test("an abort ends a job that never yields, and the next one runs", async () => {
  const [pool, task, controller] = [onePool(), runaway(), new AbortController()];
  const hung = pool.run(task, controller.signal).catch((reason) => reason);
  const next = pool.run(quick);
  await task.started;
  controller.abort("stop");
  expect(await Promise.all([hung, next])).toEqual(["stop", "done"]);
});

test("a stalled job gives way to one that waits", async () => {
  const pool = onePool({ stallMs: 50 });
  const hung = pool.run(runaway()).catch(({ code }) => code);
  expect(await Promise.all([hung, pool.run(quick), pool.run(quick)])).toEqual(["timed_out", "done", "done"]);
});

test("the queue is bounded, and an abort frees a place in it", async () => {
  const [pool, controller] = [onePool({ waitingTasks: 1 }), new AbortController()];
  const first = pool.run(quick);
  const second = pool.run(quick, controller.signal).catch((reason) => reason);
  await expect(pool.run(quick)).rejects.toMatchObject({ code: "limit_reached" });
  controller.abort("stop");
  expect(await Promise.all([first, second, pool.run(quick)])).toEqual(["done", "stop", "done"]);
});

test("an error in answering fails the job", async () => {
  const answer = () => {
    throw new Error("no labels");
  };
  await expect(onePool().run({ ...runaway(), answer })).rejects.toThrow("no labels");
});

test("a process waits for its job, and then exits", () => {
  const module = JSON.stringify(new URL("../../src/workers/in-worker.ts", import.meta.url));
  const script = `import(${module}).then((m) => m.inWorker("readableText", ${JSON.stringify(quick.input)})).then(console.log)`;
  expect(execFileSync(process.execPath, ["-e", script], { encoding: "utf8", timeout: 20_000 })).toBe(
    "done\n",
  );
}, 30_000);
