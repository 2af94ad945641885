import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { startPostgres } from "../peers/postgres.ts";
import type { Figure } from "../rig/figure.ts";
import { CALLERS, callsPerSecond, latenciesUs, type Target } from "../rig/load.ts";
import type { Run } from "../rig/run.ts";
import { alternate, median } from "../rig/sampling.ts";
import { type Server, startServer } from "../rig/server.ts";
import { makeHome, startBrokerd } from "../rig/shipped.ts";
import { makeTraffic } from "../workload/traffic.ts";
import { makeWorkload, type Workload } from "../workload/workload.ts";

const GRANTS = 100;
const LATENCY = { rounds: 40, warmUps: 20, calls: 250 };
const THROUGHPUT = { rounds: 11, warmUps: 4, calls: 10_000 };
/** Resident memory swings with the collector, so each mark is the median of the readings that lead up to it. */
const MEMORY = { early: 100_000, late: 1_000_000, callsPerReading: 5000, readingsPerMark: 5 };

export async function* measure(run: Run): AsyncGenerator<Figure> {
  const workload = makeWorkload(run, GRANTS);
  for (const figure of [latency, throughput, memory]) {
    run.progress(figure.name);
    const server = await startBrokerd(run, makeHome(run, workload));
    yield await figure(run, { server, traffic: makeTraffic(run.random, workload) }, workload);
    await server.stop();
  }
}

async function latency(run: Run, brokerd: Target): Promise<Figure> {
  const floor = {
    ...brokerd,
    server: await startPeer(run, import.meta.resolve("../servers/floor.ts"), ""),
    echoes: true,
  };
  const raw = await alternate(LATENCY, {
    boxmaker_p50_us: () => latenciesUs(brokerd, LATENCY.calls),
    floor_p50_us: () => latenciesUs(floor, LATENCY.calls),
  });
  await floor.server.stop();
  return {
    figure: "decide.latency",
    value: raw.boxmaker_p50_us / raw.floor_p50_us,
    target: { atMost: 1.3 },
    raw,
  };
}

async function throughput(run: Run, brokerd: Target, { grants }: Workload): Promise<Figure> {
  const settings = { cluster: await startPostgres(run), scopes: grants.map(({ scope }) => scope) };
  const usual = {
    ...brokerd,
    server: await startPeer(run, import.meta.resolve("../servers/usual-stack.ts"), JSON.stringify(settings)),
  };
  const rates = await alternate(THROUGHPUT, {
    boxmaker_per_s: () => callsPerSecond(brokerd, THROUGHPUT.calls),
    casbin_postgres_per_s: () => callsPerSecond(usual, THROUGHPUT.calls),
  });
  await usual.server.stop();
  return {
    figure: "decide.throughput",
    value: rates.boxmaker_per_s / rates.casbin_postgres_per_s,
    target: { atLeast: 2.5 },
    raw: { ...rates, callers: CALLERS, grants: grants.length },
  };
}

async function memory(run: Run, brokerd: Target): Promise<Figure> {
  let made = 0;
  async function driveTo(mark: number): Promise<{ mib: number; perSecond: number }> {
    const readings: { mib: number; perSecond: number }[] = [];
    while (made < mark) {
      const perSecond = await callsPerSecond(brokerd, MEMORY.callsPerReading);
      readings.push({ perSecond, mib: brokerd.server.residentMib() });
      made += MEMORY.callsPerReading;
      if (made % MEMORY.early === 0) run.progress(`${made} decisions`);
    }
    const last = readings.slice(-MEMORY.readingsPerMark);
    return {
      mib: median(last.map(({ mib }) => mib)),
      perSecond: median(last.map(({ perSecond }) => perSecond)),
    };
  }
  const early = await driveTo(MEMORY.early);
  const late = await driveTo(MEMORY.late);
  const raw = {
    after_100k_mib: early.mib,
    after_1m_mib: late.mib,
    near_100k_per_s: early.perSecond,
    near_1m_per_s: late.perSecond,
  };
  return { figure: "decide.memory", value: late.mib / early.mib, target: { atMost: 1.3 }, raw };
}

/** Each script in `servers/` takes a socket and a file of its own, which starts with this content. */
function startPeer(run: Run, scriptUrl: string, content: string): Promise<Server> {
  const folder = run.folder();
  const [socket, file] = [join(folder, "http.sock"), join(folder, "file")];
  writeFileSync(file, content);
  const command = [process.execPath, fileURLToPath(scriptUrl), socket, file] as const;
  return startServer(run, { command, socket });
}
