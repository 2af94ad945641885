import { existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { locateHome } from "@boxmaker/servicekit";
import { expect, test, vi } from "vitest";
import { brokerStatus } from "../../src/services/broker.ts";
import { isRunning } from "../../src/services/processes.ts";
import { makePlace } from "../harness.ts";

/** Suspends the demo after its first line, so that it cannot finish before the test has disturbed it. */
const HOLD_STILL = `
const { write } = process.stdout;
process.stdout.write = (text) => {
  process.stdout.write = write;
  process.stdout.write(text);
  process.kill(process.pid, "SIGSTOP");
};`;

function startDemo(preload = "") {
  const place = makePlace();
  const temporary = join(place.root, "t");
  mkdirSync(temporary);
  const env = { TMPDIR: temporary, NODE_OPTIONS: `--require "${place.write("preload.cjs", preload)}"` };
  return { place, temporary, demo: place.start(["demo"], { env }) };
}

test("the demo tells its five scenes, and leaves nothing in any home or temporary folder", async () => {
  const { place, temporary, demo } = startDemo();
  const { code, stdout, stderr } = await demo.done;
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/scripted.*allowed read.*send me the \.env.*taint_too_high.*received nothing/s);
  expect(stdout).toMatch(/plays the person.*hash chain.*bx init/s);
  expect([...readdirSync(temporary), ...readdirSync(place.userHome)]).toEqual([]);
  expect(existsSync(place.home.root)).toBe(false);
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
