// Given to a service with `node --import`. The product holds no hook for faults.
import { syncBuiltinESMExports } from "node:module";
import { isMainThread } from "node:worker_threads";
import { Disk } from "./disk.ts";
import { hookDatabases, hookFileTools, hookLogAndSpool } from "./hooks.ts";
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
  const disk = new Disk(witness);
  let { clockMs } = setup;
  shiftDate(() => clockMs);
  await hookFileTools(disk, witness);
  hookLogAndSpool(disk, witness);
  hookDatabases(disk);
  if (setup.sabotage) sabotage[setup.sabotage]();
  syncBuiltinESMExports();
  disk.arm(setup.disk);
  process.on("message", (orders: Orders) => {
    clockMs = orders.clockMs;
    disk.arm(orders.disk);
  });
  // The run has gone, however it ended.
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
}
