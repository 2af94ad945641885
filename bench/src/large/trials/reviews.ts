// Waiting requests, and what else a person does to a running broker.
import { strict as assert } from "node:assert";
import type { Stage } from "../stage.ts";
import { command, type Trial } from "../trial.ts";

const AT_ONCE = 10;

const opening: Trial = {
  name: "Opening all the requests, ten at a time",
  prepare:
    ({ agent, sizes }) =>
    async () => {
      let opened = 0;
      async function keepOpening(): Promise<void> {
        while (opened < sizes.requests) {
          const args = { order: opened++, batch: process.pid };
          const reply = await agent.decide({
            session: `shop-${opened % 100}`,
            tool: "refund",
            arguments: args,
          });
          assert.equal(reply.outcome, "pending");
        }
      }
      await Promise.all(Array.from({ length: AT_ONCE }, keepOpening));
      return () => {};
    },
};

async function oldestRequest({ admin }: Stage): Promise<string> {
  return (await admin.requests())[0]?.id ?? "";
}

export const REVIEWS: readonly Trial[] = [
  opening,
  command("`bx requests`", (output, { sizes }) => output.split(" refund ").length > sizes.requests),
  command("`bx requests ID`", /bx approve/, async (stage) => ["requests", await oldestRequest(stage)]),
  command("`bx why`, a waiting call", /refund/, async (stage) => ["why", await oldestRequest(stage)]),
  command("`bx approve`", /Approved/, async (stage) => ["approve", await oldestRequest(stage)]),
  command("`bx deny`", /Denied/, async (stage) => ["deny", await oldestRequest(stage), "--reason", "no"]),
  command("`bx status`", /running/),
  command("`bx grants`", /grant-1/),
  command("`bx caps`", /refund-count/),
  command("`bx ps`", /./),
  command("`bx key list`", /./),
  command("`bx say`", /./, () => ["say", "Refund ana@example.com", "--session", "shop-1"]),
  command("`bx stop --session`, a name that is not known", /Stopped/, () => ["stop", "--session", "shop-x"]),
  command("`bx resume --session`", /Lifted/, () => ["resume", "--session", "shop-x"]),
];
