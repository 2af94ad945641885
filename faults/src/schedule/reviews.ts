// A gated write, and the person who answers it at the terminal or in the console.
import { errnoOf, type RequestView } from "@boxmaker/bxcore";
import { until } from "../rig/patience.ts";
import type { Actor } from "./actor.ts";

/** Nothing, if the request has gone by the time that the person looks. */
async function lookAtRequest(actor: Actor, folder: string): Promise<RequestView | undefined> {
  const { request } = await actor.call("write_file", (id) => ({ path: `${folder}/${id}`, content: id }), {
    gated: true,
  });
  const waiting = await until("the requests", () => actor.stage.machine.admin.requests());
  return waiting.find(({ id }) => id === request);
}

async function answer(
  { stage: { machine, servers } }: Actor,
  place: "terminal" | "console",
  { id, version, gates }: RequestView,
  verdict: "approved" | "denied",
): Promise<void> {
  await until(`the ${place} to take a review of ${id}`, async () => {
    if (place === "terminal") {
      return machine.admin.review({ request: id, version, gates, verdict, by: "tester" }).catch((error) => {
        if (errnoOf(error) !== "stale_review") throw error;
        return true;
      });
    }
    const path = `/api/requests/${machine.id}/${id}/reviews`;
    const { status, body } = await servers.reviewer.send("POST", path, { version, verdict });
    if (status === 200 || status === 409) return true;
    throw new Error(`${status} ${JSON.stringify(body)}`);
  });
}

/** It may be given in both places at once, and must still count once. */
export async function freshReview(actor: Actor): Promise<void> {
  const places = actor.dice.pick([["terminal"], ["console"], ["terminal", "console"]] as const);
  const verdict = actor.dice.oneIn(5) ? "denied" : "approved";
  const request = await lookAtRequest(actor, "steady");
  if (!request) return;
  if (verdict === "approved") actor.stage.history.approved.add(request.version);
  await Promise.all(places.map((place) => answer(actor, place, request, verdict)));
}

/** The grant changes after the person has looked, or the yes names a version that never was. */
export async function staleReview(actor: Actor): Promise<void> {
  const way = actor.dice.pick(["terminal", "console", "misnamed"] as const);
  const request = await lookAtRequest(actor, "changing");
  if (!request) return;
  if (way === "misnamed")
    return answer(actor, "terminal", { ...request, version: "0".repeat(64) }, "approved");
  actor.stage.machine.setGate("changing", actor.name);
  await answer(actor, way, request, "approved");
}
