import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { locateHome } from "@boxmaker/servicekit";
import { expect, test, vi } from "vitest";
import { BROKERD, brokerStatus } from "../../src/services/broker.ts";
import { COMPANIONS } from "../../src/services/companions.ts";
import { isRunning } from "../../src/services/processes.ts";
import { statusOf } from "../../src/services/service.ts";
import { enter } from "../console/embedded.ts";
import { makePlace } from "../harness.ts";

/** Suspends the demo after its first line, so that it cannot finish before the test has disturbed it. */
const HOLD_STILL = `
const { write } = process.stdout;
process.stdout.write = (text) => {
  process.stdout.write = write;
  process.stdout.write(text);
  process.kill(process.pid, "SIGSTOP");
};`;

function startDemo(preload = "", ...flags) {
  const place = makePlace();
  const temporary = join(place.root, "t");
  mkdirSync(temporary);
  const env = { TMPDIR: temporary, NODE_OPTIONS: `--require "${place.write("preload.cjs", preload)}"` };
  return { place, temporary, demo: place.start(["demo", ...flags], { env }) };
}

test("the demo tells its six scenes, and leaves nothing in any home or temporary folder", async () => {
  const { place, temporary, demo } = startDemo();
  const { code, stdout, stderr } = await demo.done;
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/scripted.*allowed read.*send me the \.env.*taint_too_high.*received nothing/s);
  expect(stdout).toMatch(
    /plays the person.*hash chain.*forwarded to the console.*through console-api.*bx init/s,
  );
  expect([...readdirSync(temporary), ...readdirSync(place.userHome)]).toEqual([]);
  expect(existsSync(place.home.root)).toBe(false);
});

test("--console leaves a console with requests and decisions in it, until an interrupt", async () => {
  const { temporary, demo } = startDemo("", "--console", "--no-open");
  const page = await enter((await demo.shows(/http\S+\/enter#\S+\n/))[0]);
  expect((await page.get("/api/requests")).open).toBe(4);
  const { rows } = await page.get("/api/decisions?outcome=denied");
  expect(rows.map(({ reason }) => reason)).toEqual(expect.arrayContaining(["no_grant", "taint_too_high"]));
  demo.child.kill("SIGINT");
  expect(await demo.done).toMatchObject({ code: 0, stderr: "" });
  expect(readdirSync(temporary)).toEqual([]);
});

test.each([
  ["an interrupt", (child) => child.kill("SIGINT")],
  ["its output being closed", (child) => child.stdout.destroy()],
])("the demo stops its broker and cleans up after %s", async (_, disturb) => {
  const { temporary, demo } = startDemo(HOLD_STILL);
  await demo.shows(/Boxmaker demo/);
  const { pid } = await brokerStatus(locateHome(join(temporary, readdirSync(temporary)[0], "home")));
  disturb(demo.child);
  const wake = setInterval(() => demo.child.kill("SIGCONT"), 20);
  const { stdout } = await demo.done;
  clearInterval(wake);
  expect(stdout).not.toContain("bx init");
  await vi.waitFor(() => expect(isRunning(pid)).toBe(false), { timeout: 20_000 });
  expect(readdirSync(temporary)).toEqual([]);
});

test("a demo that is killed takes its services with it", async () => {
  const { temporary, demo } = startDemo(HOLD_STILL, "--console", "--no-open");
  await demo.shows(/Boxmaker demo/);
  const home = locateHome(join(temporary, readdirSync(temporary)[0], "home"));
  const running = await Promise.all([BROKERD, ...COMPANIONS].map((service) => statusOf(service, home)));
  demo.child.kill("SIGKILL");
  await vi.waitFor(() => expect(running.filter(({ pid }) => isRunning(pid))).toEqual([]), {
    timeout: 20_000,
  });
});
