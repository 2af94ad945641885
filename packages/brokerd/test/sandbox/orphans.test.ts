import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { eventually, startPlace } from "./place.ts";

test("a run that is killed while its sandbox is being set up leaves no process", async () => {
  const broker = await startPlace();
  for (const ms of [4, 8, 12, 18]) {
    const run = await broker.run("sleep 600");
    await sleep(ms);
    run.child.kill("SIGKILL");
    run.hangUp();
  }
  const left = () =>
    execFileSync("ps", ["-eww", "-o", "args"], { encoding: "utf8", maxBuffer: 2 ** 26 })
      .split("\n")
      .filter((line) => /^\S*bwrap /.test(line) && line.includes(broker.workspace));
  await eventually(() => expect(left().length).toBe(0));
});
