import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launch } from "../../src/services/launch.ts";
import { serviceEnv } from "../../src/services/node-variables.ts";
import { isRunning } from "../../src/services/processes.ts";
import { GRANTS } from "../grants.ts";
import { makePlace } from "../harness.ts";

test("twenty commands that race to start the broker are each decided once", async () => {
  const place = makePlace({ grants: GRANTS });
  const replies = await Promise.all(Array.from({ length: 20 }, () => place.decide("ping", {})));
  expect(replies.map(({ code, stderr }) => [code, stderr])).toEqual(Array(20).fill([0, ""]));
  expect((await place.bx("session", "show", "s", "--json")).json.decisions).toBe(20);
});

test("down returns once the process is gone, and a dead starter's claim does not hold up the next", async () => {
  const place = makePlace();
  const { pid } = (await place.bx("up", "--json")).json;
  expect((await place.bx("up", "--json")).json.pid).toBe(pid);
  expect((await place.bx("down", "--json")).json).toEqual({ stopped: true });
  expect(isRunning(pid)).toBe(false);
  symlinkSync(String(pid), join(place.home.run, "brokerd.starting"));
  expect((await place.bx("up", "--json")).json.running).toBe(true);
});

test("a service loads nothing that the variables of the command that started it name", async () => {
  const place = makePlace();
  const seen = place.write("seen", "");
  const probe = `require("node:fs").appendFileSync(${JSON.stringify(seen)}, process.pid + " ")`;
  const NODE_OPTIONS = `--require "${place.write("probe.cjs", probe)}"`;
  const up = place.start(["up"], { env: { NODE_OPTIONS, BX_PASS_NODE_ENV: undefined } });
  expect((await up.done).code).toBe(0);
  expect(readFileSync(seen, "utf8")).toBe(`${up.child.pid} `);
  expect(serviceEnv({ NODE_COMPILE_CACHE: "planted", LANG: "C" })).toEqual({ LANG: "C" });
});

test("a call made while the broker stops is decided", async () => {
  const place = makePlace({ grants: GRANTS });
  process.kill((await place.bx("up", "--json")).json.pid, "SIGTERM");
  expect((await place.decide("ping", {})).code).toBe(0);
});

test("a home that cannot be used is named, with a code", async () => {
  const place = makePlace();
  mkdirSync(place.home.root);
  writeFileSync(place.home.run, "");
  const { code, json } = await place.decide("ping", {}, "--json");
  expect([code, json.error.code]).toEqual([1, "home_unusable"]);
});

test("a service that cannot start is reported in its own words, never an earlier run's", async () => {
  const place = makePlace();
  const log = place.write("log", "");
  const start = (source) => launch("it", place.write("it.cjs", source), log, place.home);
  const fatal = start('console.error(JSON.stringify({code: "log_unwritable", msg: "disk full"}))');
  await expect
    .poll(fatal.failure, { timeout: 20_000 })
    .toMatchObject({ code: "log_unwritable", message: "disk full" });
  const crashed = start("throw 1");
  await expect.poll(crashed.failure, { timeout: 20_000 }).toMatchObject({ code: "service_unavailable" });
});
