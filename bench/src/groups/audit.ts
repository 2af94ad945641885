import { strict as assert } from "node:assert";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { intentOf, openBroker } from "@boxmaker/brokerd/bench";
import type { Home } from "@boxmaker/servicekit";
import { createLog } from "@boxmaker/servicekit/service";
import { AuditLogger } from "@microsoft/agent-governance-sdk";
import type { Figure } from "../rig/figure.ts";
import { callsPerSecond, latenciesUs } from "../rig/load.ts";
import type { Run } from "../rig/run.ts";
import { alternate, elapsedMs } from "../rig/sampling.ts";
import { BX, makeHome, runNode, startBrokerd } from "../rig/shipped.ts";
import { makeTraffic, type Traffic } from "../workload/traffic.ts";
import { makeWorkload } from "../workload/workload.ts";

const GRANTS = 100;
const EVENTS = 1_000_000;
const CALLS_PER_BATCH = 4096;
/** A short log spares the peer's collector, and so gives it its best rate. */
const PEER_ENTRIES = 100_000;
const VERIFY_ROUNDS = 7;
const RESTART_ROUNDS = 11;
/** About half of what can follow a checkpoint, which is what a crash leaves to fold on average. */
const CALLS_BEFORE_CRASH = 2000;

export async function* measure(run: Run): AsyncGenerator<Figure> {
  const workload = makeWorkload(run, GRANTS);
  const traffic = makeTraffic(run.random, workload);
  const full = makeHome(run, workload);
  run.progress(`writing ${EVENTS} events`);
  await fillLog(full, traffic);
  run.progress("verify");
  yield await verify(full, traffic);
  run.progress("restart");
  yield await restart(run, { full, empty: makeHome(run, workload) }, traffic);
  assert.ok(noticesTampering(full), "bx audit verify passed a changed log");
}

/** The broker's own code writes the log. Only the socket is left out, to save time. */
async function fillLog(home: Home, traffic: Traffic): Promise<void> {
  const { calls, ledger, drain } = await openBroker(home, createLog("brokerd", "silent"));
  const { signal } = new AbortController();
  async function decideOne(): Promise<void> {
    const { message, outcome } = traffic();
    assert.equal((await calls.submit(intentOf(message, "caller"), 0, () => signal)).outcome, outcome);
  }
  try {
    while (ledger.head.seq < EVENTS) await Promise.all(Array.from({ length: CALLS_PER_BATCH }, decideOne));
  } finally {
    await drain();
    await ledger.close();
  }
}

async function verify(home: Home, traffic: Traffic): Promise<Figure> {
  const peer = new AuditLogger({ maxEntries: PEER_ENTRIES });
  const entries = Array.from({ length: PEER_ENTRIES }, traffic).map(({ message, outcome }) =>
    peer.log({
      agentId: message.session,
      action: message.tool,
      decision: outcome === "allowed" ? "allow" : "deny",
    }),
  );
  let events = 0;
  const ms = await alternate(
    { rounds: VERIFY_ROUNDS },
    {
      ours: () =>
        elapsedMs(() => {
          const { status, stdout } = runVerify(home);
          assert.equal(status, 0, stdout);
          events = JSON.parse(stdout).events;
        }),
      theirs: () => elapsedMs(() => assert.ok(peer.verify())),
    },
  );
  Object.assign(entries[PEER_ENTRIES / 2] ?? {}, { action: "changed" });
  assert.ok(!peer.verify(), "the peer passed a changed log");

  const bytes = segmentsOf(home).reduce((sum, file) => sum + statSync(file).size, 0);
  const raw = {
    boxmaker_lines_per_s: (events * 1000) / ms.ours,
    governance_lines_per_s: (PEER_ENTRIES * 1000) / ms.theirs,
    events,
    mean_line_bytes: bytes / events,
  };
  const value = raw.boxmaker_lines_per_s / raw.governance_lines_per_s;
  const note = "Ours is the whole of `bx audit verify`: process start included, on every core.";
  return { figure: "audit.verify", value, target: { atLeast: 2 }, raw, note };
}

async function restart(run: Run, homes: Record<"full" | "empty", Home>, traffic: Traffic): Promise<Figure> {
  async function firstDecisionMs(home: Home): Promise<number> {
    const startedMs = performance.now();
    const server = await startBrokerd(run, home);
    await latenciesUs({ server, traffic }, 1);
    const tookMs = performance.now() - startedMs;
    await server.stop();
    return tookMs;
  }
  async function afterCrashMs(): Promise<number> {
    const server = await startBrokerd(run, homes.full);
    await callsPerSecond({ server, traffic }, CALLS_BEFORE_CRASH);
    await server.stop("SIGKILL");
    return firstDecisionMs(homes.full);
  }
  const raw = await alternate(
    { rounds: RESTART_ROUNDS },
    {
      empty_ms: () => firstDecisionMs(homes.empty),
      at_1m_ms: () => firstDecisionMs(homes.full),
      at_1m_after_kill_ms: afterCrashMs,
    },
  );
  return { figure: "audit.restart", value: raw.at_1m_ms / raw.empty_ms, target: { atMost: 1.5 }, raw };
}

function noticesTampering(home: Home): boolean {
  const files = segmentsOf(home);
  const file = files[files.length >> 1] as string;
  writeFileSync(file, readFileSync(file, "utf8").replace('"denied"', '"allowed"'));
  return runVerify(home).status === 1;
}

function runVerify(home: Home): ReturnType<typeof runNode> {
  return runNode(home, [BX, "audit", "verify", "--json"]);
}

function segmentsOf({ audit }: Home): string[] {
  return readdirSync(audit).flatMap((name) => (name.endsWith(".jsonl") ? [join(audit, name)] : []));
}
