import { strict as assert } from "node:assert";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import type { CallReply } from "@boxmaker/bxcore";
import { AdminClient, type Home, locateHome, prepareHome } from "@boxmaker/servicekit";
import { Connection } from "../rig/connection.ts";
import type { Figure } from "../rig/figure.ts";
import type { Run } from "../rig/run.ts";
import { alternate, elapsedMs } from "../rig/sampling.ts";
import { BX, environmentOf, startBrokerd } from "../rig/shipped.ts";
import { type Peer, startPeer } from "./peer.ts";

const COMMAND_ROUNDS = 20;
const COMMANDS_A_ROUND = 10;
const START_ROUNDS = 15;
/** Long enough for brokerd to start its next spare worker, which would otherwise slow the other side's turn. */
const SETTLE_MS = 800;
const REQUEST_ROUNDS = 7;
const REQUESTS_A_ROUND = 3000;

interface Sides {
  readonly home: Home;
  readonly peer: Peer;
  /** Runs a command through `shell`, and returns what it printed. */
  shell(command: string): Promise<string>;
}

export async function* measure(run: Run): AsyncGenerator<Figure> {
  const site = createServer(({ url }, response) => response.end(url)).listen(0, "127.0.0.1");
  await once(site, "listening");
  run.cleanUp.defer(() => site.close().closeAllConnections());
  const host = `127.0.0.1:${(site.address() as AddressInfo).port}`;
  const [ours, theirs] = [run.folder(), run.folder()];
  for (const folder of [ours, theirs])
    copyFileSync(join(import.meta.dirname, "client.ts"), join(folder, "client.mts"));

  const home = locateHome(join(run.folder(), "home"));
  prepareHome(home);
  writeFileSync(join(home.grants, "bench.toml"), grantsFor(ours, host));
  using connection = await Connection.open((await startBrokerd(run, home)).socket);
  async function shell(command: string): Promise<string> {
    const call = { session: "bench", tool: "shell", arguments: { command }, cwd: ours };
    const reply = JSON.parse(await connection.post("/v1/calls", JSON.stringify(call))) as CallReply;
    assert.deepEqual([reply.outcome, reply.reason], ["allowed", undefined], JSON.stringify(reply));
    return reply.result?.content ?? "";
  }
  const sides = { home, shell, peer: await startPeer(run, theirs, host, environmentOf(home)) };
  yield await commands(sides);
  yield await requests(sides, host);
  yield await starts(sides, ours, theirs);
}

function grantsFor(folder: string, host: string): string {
  const grant = (tool: string, scope: string): string =>
    `[[grant]]\nname = "${tool}"\ntool = "${tool}"\n${scope}\nwhen_untrusted = "allow"\n`;
  return grant("shell", `paths = [${JSON.stringify(folder)}]`) + grant("connect", `hosts = ["${host}"]`);
}

async function commands({ shell, peer }: Sides): Promise<Figure> {
  const command = "/bin/echo ok";
  const several = (one: () => Promise<number>) => (): Promise<number[]> =>
    Array.fromAsync({ length: COMMANDS_A_ROUND }, one);
  const raw = await alternate(
    { rounds: COMMAND_ROUNDS, warmUps: 3 },
    {
      shell_ms: several(() => elapsedMs(async () => assert.equal((await shell(command)).trim(), "ok"))),
      library_ms: several(async () => {
        const { output, tookMs } = await peer.exec(command);
        assert.equal(output, "ok\n");
        return tookMs;
      }),
    },
  );
  return { figure: "sandbox.command", value: raw.library_ms / raw.shell_ms, target: { atLeast: 5 }, raw };
}

async function requests({ home, shell, peer }: Sides, host: string): Promise<Figure> {
  const command = `node client.mts http://${host} ${REQUESTS_A_ROUND}`;
  let filtered = 0;
  const raw = await alternate(
    { rounds: REQUEST_ROUNDS, warmUps: 1 },
    {
      boxmaker_per_s: async () => Number(await shell(command)),
      library_per_s: async () => {
        const outcome = await peer.exec(command);
        filtered = outcome.filtered;
        return Number(outcome.output);
      },
    },
  );
  const admin = new AdminClient(home.adminSocket);
  const [sandbox] = await admin.sandboxes().finally(() => admin.close());
  const sent = (REQUEST_ROUNDS + 1) * REQUESTS_A_ROUND;
  assert.deepEqual([sandbox?.connections.allowed, filtered], [sent, sent]);
  return {
    figure: "sandbox.requests",
    value: raw.boxmaker_per_s / raw.library_per_s,
    target: { atLeast: 0.8 },
    raw,
  };
}

async function starts({ home, peer }: Sides, ours: string, theirs: string): Promise<Figure> {
  const timed = (cwd: string, args: readonly string[]): Promise<number> =>
    elapsedMs(() => promisify(execFile)(process.execPath, args, { cwd, env: environmentOf(home) }));
  const bxRun = (): Promise<number> => timed(ours, [BX, "run", "--", "true"]);
  const srt = (): Promise<number> => timed(theirs, [...peer.srt, "true"]);
  const raw = await alternate(
    { rounds: START_ROUNDS },
    {
      bx_run_ms: () => sleep(SETTLE_MS).then(bxRun),
      srt_ms: () => sleep(SETTLE_MS).then(srt),
    },
  );
  const unpaused = {
    ...(await alternate({ rounds: START_ROUNDS }, { bx_run_back_to_back_ms: bxRun })),
    ...(await alternate({ rounds: START_ROUNDS }, { srt_back_to_back_ms: srt })),
  };
  const value = Math.min(
    raw.srt_ms / raw.bx_run_ms,
    unpaused.srt_back_to_back_ms / unpaused.bx_run_back_to_back_ms,
  );
  return { figure: "sandbox.start", value, target: { atLeast: 1.5 }, raw: { ...raw, ...unpaused } };
}
