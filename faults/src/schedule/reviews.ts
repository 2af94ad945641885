// A gated call, and the person who answers it at the terminal or in the console.
import { type CallReply, errnoOf, type RequestView } from "@boxmaker/bxcore";
import { INBOX_MARK } from "../rig/marks.ts";
import { until } from "../rig/patience.ts";
import type { Actor } from "./actor.ts";

function gatedWrite(actor: Actor, folder: string): Promise<CallReply> {
  return actor.call("write_file", (id) => ({ path: `${folder}/${id}`, content: id }), { gated: true });
}

/** Nothing, if the request has gone by the time that the person looks. */
async function lookAtRequest(actor: Actor, { request }: CallReply): Promise<RequestView | undefined> {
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
async function review(actor: Actor, reply: CallReply): Promise<void> {
  const places = actor.dice.pick([["terminal"], ["console"], ["terminal", "console"]] as const);
  const verdict = actor.dice.oneIn(5) ? "denied" : "approved";
  const request = await lookAtRequest(actor, reply);
  if (!request) return;
  if (verdict === "approved") actor.stage.past.history.approved.add(request.version);
  await Promise.all(places.map((place) => answer(actor, place, request, verdict)));
}

export async function freshReview(actor: Actor): Promise<void> {
  await review(actor, await gatedWrite(actor, "steady"));
}

/** The reads race, so that one brings content whose label the other has just raised the session to. */
export async function taintGate(actor: Actor): Promise<void> {
  const { machine } = actor.stage;
  const path = `inbox/${actor.name}`;
  machine.putFile(path, INBOX_MARK);
  const reads = await Promise.all([1, 2].map(() => actor.call("read_file", () => ({ path }))));
  const gated = reads.some(({ result }) => result?.content.includes(INBOX_MARK));
  await review(actor, await actor.call("fetch", (id) => ({ url: machine.urlOf("asks", id) }), { gated }));
}

/** The grant changes after the person has looked, or the yes names a version that never was. */
export async function staleReview(actor: Actor): Promise<void> {
  const way = actor.dice.pick(["terminal", "console", "misnamed"] as const);
  const request = await lookAtRequest(actor, await gatedWrite(actor, "changing"));
  if (!request) return;
  if (way === "misnamed")
    return answer(actor, "terminal", { ...request, version: "0".repeat(64) }, "approved");
  actor.stage.machine.setGate("changing", actor.name);
  await answer(actor, way, request, "approved");
}
