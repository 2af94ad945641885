// One session at its worst. What counts is the other session's wait.
import { strict as assert } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { JsonObject } from "@boxmaker/bxcore";
import type { Stage } from "../stage.ts";
import { printed, type Trial } from "../trial.ts";

const HUNG_CALLS = 64;
const HANG_MS = 1000;
const FLOOD = fileURLToPath(import.meta.resolve("../flood.ts"));

function flood(name: string, callers: number, calls: number, argumentBytes: number): Trial {
  return {
    name,
    prepare: (stage) => async () => {
      const given = [callers, calls, argumentBytes].map(String);
      return printed(await stage.node([FLOOD, stage.home.agentSocket, ...given]), /^all allowed/, stage);
    },
  };
}

function hung(what: string, tool: string, args: (stage: Stage) => JsonObject): Trial {
  return {
    name: `${HUNG_CALLS} calls to ${what}, cancelled after a second`,
    prepare: (stage) => async () => {
      const refs = Array.from({ length: HUNG_CALLS }, (_, at) => `hung-${Date.now()}-${at}`).map((call) => ({
        session: call,
        call,
      }));
      async function giveUp(): Promise<void> {
        await sleep(HANG_MS);
        await Promise.all(refs.map((ref) => stage.agent.cancel(ref)));
      }
      const calls = refs.map(({ session, call }) =>
        stage.agent.call({ session, id: call, tool, arguments: args(stage) }),
      );
      const [replies] = await Promise.all([Promise.all(calls), giveUp()]);
      return () => assert.deepEqual(new Set(replies.map(({ reason }) => reason)), new Set(["cancelled"]));
    },
  };
}

export const NEIGHBOURS: readonly Trial[] = [
  flood("A flood from one session: 20,000 decisions on 256 connections", 256, 20_000, 0),
  flood("A flood from one session: 200 decisions of 1 MB on 32 connections", 32, 200, 1_000_000),
  hung("a hung site", "fetch", ({ site }) => ({ url: `${site}/hung` })),
  hung("a hung MCP server", "all.trigger-long-running-operation", () => ({ duration: 3600, steps: 1 })),
];
