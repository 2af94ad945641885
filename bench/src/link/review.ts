import { setTimeout as sleep } from "node:timers/promises";
import { AgentClient } from "@boxmaker/servicekit";
import type { Team } from "../../../packages/console-api/test/team.ts";
import type { Figure } from "../rig/figure.ts";
import type { Run } from "../rig/run.ts";
import { elapsedMs, median } from "../rig/sampling.ts";
import { makeHome, startBrokerd } from "../rig/shipped.ts";
import { enrol, startBx } from "./team.ts";

/** A review falls evenly between two polls. This leaves out the pass itself, in the poll's favour. */
const POLL_MEAN_MS = 5000 / 2;
const REVIEWS = 100;
const WARM_UPS = 5;
const MAX_WAIT_MS = 30_000;
const LOOK_MS = 10;
/** Lets the pass that shipped the request end, so that it cannot be the one to fetch the review. */
const PAUSE_MS = 100;
const REVISION = '[[grant]]\nname = "pay"\ntool = "pay"\nmode = "ask"\n';

interface Listed {
  readonly id: string;
  readonly version: string;
  readonly status: string;
  readonly machine: { readonly id: string };
}

async function pendingRequest({ admin }: Team): Promise<Listed> {
  for (const deadlineMs = Date.now() + MAX_WAIT_MS; Date.now() < deadlineMs; await sleep(LOOK_MS)) {
    const { requests }: { requests: Listed[] } = await admin.get("/api/requests?limit=1");
    if (requests[0]?.status === "pending") return requests[0];
  }
  throw new Error("the request did not reach the console");
}

async function timeReview(team: Team, agent: AgentClient, session: string): Promise<number> {
  const call = agent.decide({ session, tool: "pay", arguments: {}, wait_ms: MAX_WAIT_MS });
  // Its failure is thrown below, unless the request's own comes first.
  call.catch(() => undefined);
  const { id, version, machine } = await pendingRequest(team);
  await sleep(PAUSE_MS);
  return elapsedMs(async () => {
    const review = team.admin.post(`/api/requests/${machine.id}/${id}/reviews`, {
      version,
      verdict: "approved",
    });
    const [{ outcome }] = await Promise.all([call, review]);
    if (outcome !== "allowed") throw new Error(`an approved call was ${outcome}`);
  });
}

export async function review(run: Run, team: Team): Promise<Figure> {
  const home = makeHome(run, { grants: [], cases: [] });
  await startBrokerd(run, home);
  await team.admin.post("/api/revisions", { text: REVISION });
  await enrol(run, team, home);
  startBx(run, home, ["forward"]);
  const agent = run.cleanUp.adopt(new AgentClient(home.agentSocket), (client) => client.close());
  const samples: number[] = [];
  while (samples.length < WARM_UPS + REVIEWS) samples.push(await timeReview(team, agent, run.random.id()));
  const waitsMs = samples.slice(WARM_UPS).toSorted((a, b) => a - b);
  const p95Ms = waitsMs[Math.ceil(REVIEWS * 0.95) - 1] as number;
  return {
    figure: "link.review",
    value: POLL_MEAN_MS / p95Ms,
    target: { atLeast: 25 },
    raw: { boxmaker_p95_ms: p95Ms, boxmaker_p50_ms: median(waitsMs), poll_mean_ms: POLL_MEAN_MS },
    note: "the poll's mean is half its period, and is not measured",
  };
}
