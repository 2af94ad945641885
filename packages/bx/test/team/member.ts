import { intentOf, openBroker } from "@boxmaker/brokerd/bench";
import { prepareHome } from "@boxmaker/servicekit";
import { createLog } from "@boxmaker/servicekit/service";
import { expect, vi } from "vitest";
import { saveEnrolment } from "../../src/team/enrolment.ts";
import { makePlace } from "../harness.ts";

const CALLS_AT_ONCE = 4000;

/** A place that the team's admin has enrolled. `revision` is published first; `$WS` in it is the workspace. */
export async function makeMember(team, { revision = undefined, ...options } = {}) {
  const place = makePlace(options);
  prepareHome(place.home);
  const member = {
    ...place,
    machine: "",
    async enrol(home = place.root) {
      const { enrolment, credentials } = await team.admin.post("/api/machines", { name: "laptop", home });
      saveEnrolment(place.home, enrolment, credentials);
      member.machine = enrolment.machine;
    },
    publish: async (text) =>
      (await team.admin.post("/api/revisions", { text: text.replaceAll("$WS", place.workspace) })).number,
    pass: () => place.bx("forward", "--once"),
    /** A pass that succeeds. One try waits only four seconds for each reply, which a busy machine overruns. */
    catchUp: () => vi.waitFor(async () => expect(await member.pass()).toMatchObject({ code: 0 })),
    /** Its timed pass never comes, so all that it does is because it was woken. */
    keepForwarding: () => place.start(["forward", "--every", "1h"]),
    requests: async () => (await team.viewer.get(`/api/requests?machine=${member.machine}`)).requests,
    review: ({ id, version }, verdict = "approved") =>
      team.reviewers[0].post(`/api/requests/${member.machine}/${id}/reviews`, { version, verdict }),
  };
  await member.enrol();
  if (revision !== undefined) await member.publish(revision);
  return member;
}

/** Decides `tool-N` for each N from `first`, with the broker's own code and no socket. brokerd must not be running. */
export async function fillLog(home, count, first = 0) {
  const { calls, ledger, drain } = await openBroker(home, createLog("brokerd", "silent"));
  const { signal } = new AbortController();
  const decide = (n) =>
    calls.submit(
      intentOf({ session: "bulk", tool: `tool-${first + n}`, arguments: {} }, "caller"),
      0,
      () => signal,
    );
  try {
    for (let done = 0; done < count; done += CALLS_AT_ONCE)
      await Promise.all(
        Array.from({ length: Math.min(CALLS_AT_ONCE, count - done) }, (_, n) => decide(done + n)),
      );
  } finally {
    await drain();
    await ledger.close();
  }
}
