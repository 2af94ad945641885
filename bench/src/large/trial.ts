import { strict as assert } from "node:assert";
import { type CallReply, type JsonObject, messageOf } from "@boxmaker/bxcore";
import { longestWaitMs } from "./bystander.ts";
import type { Ended, Stage } from "./stage.ts";

const MAX_SHOWN_CHARS = 400;

/** Throws unless the answer was right. It runs once the clock has stopped. */
export type Check = () => unknown;

export interface Trial {
  /** Markdown. */
  readonly name: string;
  /** Set if it stops the broker, so that no other session can be served meanwhile. */
  readonly alone?: true;
  /** Gets ready, off the clock, and returns what is timed. */
  prepare(stage: Stage): Work | Promise<Work>;
}

type Work = () => Promise<Check>;

export type Outcome =
  { readonly ms: number; readonly waitMs: number | undefined } | { readonly failure: string };

export async function runTrial({ alone, prepare }: Trial, stage: Stage): Promise<Outcome> {
  try {
    const work = await prepare(stage);
    const over = new AbortController();
    const startedMs = performance.now();
    const [waitMs, [check, ms]] = await Promise.all([
      alone ? undefined : longestWaitMs(stage.home.agentSocket, over.signal),
      work()
        .then((done) => [done, performance.now() - startedMs] as const)
        .finally(() => over.abort()),
    ]);
    await check();
    return { ms, waitMs };
  } catch (error) {
    return { failure: messageOf(error).slice(0, MAX_SHOWN_CHARS) };
  }
}

type Expected = RegExp | ((output: string, stage: Stage) => unknown);

export function printed(ended: Ended, expected: Expected, stage: Stage, status: number = 0): Check {
  return () => {
    const output = ended.output();
    const shown = `exit code ${ended.status}: ${output.slice(-MAX_SHOWN_CHARS / 2)}`;
    assert.equal(ended.status, status, shown);
    assert.ok(expected instanceof RegExp ? expected.test(output) : expected(output, stage), shown);
  };
}

type Words = readonly string[];

/** A run of `bx`. Without `words`, its name is its command line. */
export function command(
  name: string,
  expected: Expected,
  words: (stage: Stage) => Words | Promise<Words> = () => name.split("`")[1]?.split(" ").slice(1) ?? [],
): Trial {
  return {
    name,
    async prepare(stage) {
      const args = await words(stage);
      return async () => printed(await stage.bx(...args), expected, stage);
    },
  };
}

function callTool({ agent, workspace }: Stage, tool: string, args: JsonObject): Promise<CallReply> {
  return agent.call({ session: "worker", tool, arguments: args, cwd: workspace });
}

/** A call of a tool, sent straight to the broker. */
export function tool(name: string, expected: string, args: (stage: Stage) => JsonObject): Trial {
  return {
    name,
    prepare: (stage) => async () => {
      const reply = await callTool(stage, name.split("`")[1] ?? "", args(stage));
      const ran = reply.outcome === "allowed" && reply.reason === undefined;
      return () => assert.ok(ran && reply.result?.content.includes(expected), JSON.stringify(reply));
    },
  };
}

export const linesOf = (output: string): string[] => output.trimEnd().split("\n");
