import { randomInt } from "node:crypto";
import { expect, test } from "vitest";
import { makePlace } from "../harness.ts";
import { eventually, makeWorkplace, processesWith, SHELL_GRANT } from "./place.ts";

/** A run whose processes, one of them a daemon, can be told from all others by `mark`. */
async function linger(place) {
  const mark = `1000.${randomInt(1e9)}`;
  const run = place.start([
    "run",
    "-s",
    "s",
    "--",
    "sh",
    "-c",
    `setsid sleep ${mark} & echo ready; sleep ${mark}`,
  ]);
  await run.shows(/ready/);
  expect(processesWith(mark)).not.toEqual([]);
  return { run, gone: () => eventually(() => expect(processesWith(mark)).toEqual([])) };
}

test("nothing is left after kill -9 of bx, bx ps --end or the broker's death", async () => {
  const place = makeWorkplace();
  const killed = await linger(place);
  const { run } = killed;
  expect((await place.bx("ps", "--json")).json).toMatchObject([
    { kind: "run", session: "s", pid: run.child.pid },
  ]);
  run.child.kill("SIGKILL");
  await killed.gone();
  await eventually(async () => expect((await place.bx("ps", "--json")).json).toEqual([]));

  const ended = await linger(place);
  const [, name] = (await place.bx("ps")).stdout.match(/\n(\S+) +run +s .*setsid/);
  expect((await place.bx("ps", "--end", name)).code).toBe(0);
  expect(await ended.run.done).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("program was killed"),
  });
  await ended.gone();
  expect((await place.bx("log", "--type", "sandbox")).stdout).toContain(`${name} ended`);

  const orphaned = await linger(place);
  const { pid, sandboxes } = (await place.bx("status", "--json")).json;
  expect(sandboxes).toBe(1);
  process.kill(pid, "SIGKILL");
  expect(await orphaned.run.done).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("broker has gone"),
  });
  await orphaned.gone();
});

test("a run that is denied says how to go on, and one that is gated waits", async () => {
  const place = makePlace();
  expect(await place.bx("run", "--", "echo", "--json")).toMatchObject({
    code: 3,
    stdout: "",
    stderr: expect.stringMatching(/no_grant.*bx init/s),
  });

  place.setGrants(`${SHELL_GRANT}mode = "ask"`);
  const run = place.start(["run", "--", "echo", "ran"], { input: "" });
  const [, request] = await run.shows(/bx approve (\S+)\n/);
  expect((await place.bx("approve", request, "--for", "always")).stderr).toContain("leave out --for");
  await place.bx("approve", request);
  expect(await run.done).toMatchObject({ code: 0, stdout: "ran\n" });

  const abandoned = place.start(["run", "--", "echo", "never"]);
  await abandoned.shows(/bx approve/);
  abandoned.child.kill("SIGINT");
  await eventually(async () => expect((await place.bx("requests", "--json")).json).toEqual([]));
});
