import { CLEAN, join, labelOf, raises } from "@boxmaker/bxcore";
import { AgentClient } from "@boxmaker/servicekit";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BROKERD } from "../src/services/broker.ts";
import { MEMORYD } from "../src/services/companions.ts";
import { isRunning } from "../src/services/processes.ts";
import { ensureService, statusOf } from "../src/services/service.ts";
import { makePlace } from "./harness.ts";

const grants = `
[[grant]]
name = "everything"
tool = ["read_file", "write_file", "search", "remember", "recall", "delegate"]
max_taint = "secret"
when_untrusted = "allow"
result = { class = "public", untrusted = false }
`;

const who = fc.nat(3);
const label = fc.record({
  class: fc.constantFrom("public", "public", "private", "secret"),
  untrusted: fc.boolean(),
});
const acts = fc.constantFrom(
  "input",
  "write",
  "write",
  "read",
  "read",
  "search",
  "remember",
  "recall",
  "fork",
  "return",
);
const step = fc.oneof(
  { weight: 60, arbitrary: fc.tuple(acts, who, fc.nat(1), label) },
  { weight: 1, arbitrary: fc.tuple(fc.constant("crash"), who, fc.nat(1), label) },
);

test("law 5: no sequence of reads, writes, notes, children and restarts lowers a label", async () => {
  const place = makePlace({ grants });
  const { home } = place;
  const agent = new AgentClient(home.agentSocket);
  const carried = new Set();
  let runs = 0;
  let ids = 0;

  async function crash(service) {
    const { pid } = await statusOf(service, home);
    process.kill(pid, "SIGKILL");
    await expect.poll(() => isRunning(pid)).toBe(false);
    await ensureService(service, home);
    carried.add("crash");
  }

  // Each text names the label of its writer, so whatever a reply quotes says what its reader must now be.
  async function play(steps) {
    const run = `run${runs++}x`;
    place.write(`${run}/empty`, "");
    const sessions = [0, 1, 2].map((at) => ({ name: `${run}${at}`, least: CLEAN }));
    for (const [act, at, slot, given] of steps) {
      const self = sessions[(at + slot * 4) % sessions.length];
      const session = self.name;
      const path = `${run}/${slot}`;
      const text = `${run} from ${self.least.class} ${self.least.untrusted}`;
      const rise = (by) => {
        if (raises({ taint: self.least.class, untrusted: self.least.untrusted }, by)) carried.add(act);
        self.least = join(self.least, by);
      };
      const call = async (tool, args) => {
        const { outcome, reason, result } = await agent.call({
          session,
          tool,
          arguments: args,
          cwd: place.workspace,
        });
        expect([outcome, reason ?? "not_found"]).toEqual(["allowed", "not_found"]);
        for (const [, name, flag] of result.content.matchAll(/from (\w+) (true|false)/g)) {
          rise({ class: name, untrusted: flag === "true" });
        }
      };
      if (act === "input") rise(labelOf(await agent.input({ session, source: "stdin", label: given })));
      if (act === "write") await call("write_file", { path, content: text });
      if (act === "read") await call("read_file", { path });
      if (act === "search") await call("search", { path: run, pattern: "from" });
      if (act === "remember") await call("remember", { text });
      if (act === "recall") await call("recall", { query: run });
      if (act === "crash") await crash(slot ? BROKERD : MEMORYD);
      if (act === "fork") {
        const { call } = await agent.decide({ session, id: `d${ids++}`, tool: "delegate", arguments: {} });
        self.child = { name: (await agent.child({ session, call })).session, least: self.least, call };
        sessions.push(self.child);
      }
      if (act === "return" && self.child) {
        await agent.report({ session, call: self.child.call });
        rise(self.child.least);
      }
      for (const { name, least } of sessions)
        expect(raises(await agent.state(name), least), `${name} after ${act}`).toBe(false);
    }
  }

  await Promise.all([BROKERD, MEMORYD].map((service) => ensureService(service, home)));
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 25 }), play), {
    seed: 5,
    numRuns: 60,
  });
  expect([...carried].sort()).toEqual(["crash", "input", "read", "recall", "return", "search"]);
});
