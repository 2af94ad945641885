// The peer: LangGraph in this process, with its SQLite checkpointer.
import { strict as assert } from "node:assert";
import { join } from "node:path";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import type { Run } from "../rig/run.ts";
import type { Form, Invocation } from "./langgraph-forms.ts";
import type { Agent } from "./trail.ts";

/** One for the model and one for the tool. */
const TASKS_IN_A_STEP = 2;
const SYNCHRONOUS = { NORMAL: 1, FULL: 2 };
const SAVED_TASKS = "SELECT count(DISTINCT task_id) FROM writes WHERE thread_id = ?";

// Tracing would slow the peer, and send the run off this machine.
for (const name of Object.keys(process.env)) {
  if (/^LANG(SMITH|CHAIN)_/.test(name)) delete process.env[name];
}

interface Setup {
  readonly form: Form;
  readonly durability: Invocation["durability"];
  /** NORMAL is what the checkpointer gets by default. It survives a crash, but not a power cut. */
  readonly synchronous?: keyof typeof SYNCHRONOUS;
}

export function openLangGraph(run: Run, url: string, { form, durability, synchronous }: Setup): Agent {
  const saver = SqliteSaver.fromConnString(join(run.folder(), "checkpoints.db"));
  const { db } = saver;
  run.cleanUp.defer(() => void db.close());
  if (synchronous) db.pragma(`synchronous = ${synchronous}`);
  const loop = form(url, saver);
  let threads = 0;

  return async ({ prompt, steps }) => {
    const thread = `thread-${threads++}`;
    const recursionLimit = (steps + 1) * TASKS_IN_A_STEP;
    const startedMs = performance.now();
    const answer = await loop(prompt, { configurable: { thread_id: thread }, durability, recursionLimit });
    const ms = performance.now() - startedMs;
    assert(db.prepare(SAVED_TASKS).pluck().get(thread) >= steps * TASKS_IN_A_STEP, "a step was not saved");
    // The figure's note states these, so a release that changes them must not go unnoticed.
    assert.equal(db.pragma("journal_mode", { simple: true }), "wal");
    assert.equal(db.pragma("synchronous", { simple: true }), SYNCHRONOUS[synchronous ?? "NORMAL"]);
    return { answer, ms };
  };
}
