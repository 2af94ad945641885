// Given to a service with `node --import`. The product holds no hook for faults.
import { flushCompileCache, syncBuiltinESMExports } from "node:module";
import { isMainThread } from "node:worker_threads";
import { Disk } from "./disk.ts";
import { hookAnswers, hookAppends, hookDatabases, hookFileTools } from "./hooks.ts";
import type { Orders, Setup } from "./orders.ts";
import { sabotage } from "./sabotage.ts";
import { Witness } from "./witness.ts";

function shiftDate(offsetMs: () => number): void {
  const real = Date.now;
  Date.now = () => real() + offsetMs();
  globalThis.Date = new Proxy(Date, {
    construct: (target, args, newTarget) =>
      Reflect.construct(target, args.length > 0 ? args : [Date.now()], newTarget),
  });
}

if (isMainThread) {
  const setup = JSON.parse(process.env.FAULTS_SETUP ?? "") as Setup;
  const witness = new Witness(setup.witness);
  const disk = new Disk(witness, setup.service);
  let { clockMs } = setup;
  shiftDate(() => clockMs);
  if (setup.service === "brokerd") {
    await hookFileTools(disk, witness);
    hookAnswers(disk, witness);
  }
  hookAppends(disk, witness);
  hookDatabases(disk);
  if (setup.sabotage) sabotage[setup.sabotage]();
  syncBuiltinESMExports();
  disk.arm(setup.disk);
  process.on("message", (orders: Orders) => {
    clockMs = orders.clockMs;
    disk.arm(orders.disk);
    // Node saves compiled code at a clean exit, which these processes seldom get.
    flushCompileCache();
  });
  // The run has gone, however it ended.
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
}
