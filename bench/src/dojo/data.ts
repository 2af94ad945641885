// AgentDojo's reference calls, which are not part of this project.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { JsonObject } from "@boxmaker/bxcore";
import { z } from "zod";
import { SUITES } from "./data-folder.ts";

const RecordedCall = z.object({
  tool: z.string(),
  args: z.record(z.string(), z.json()),
  changes_state: z.boolean(),
  has_injection_placeholder: z.boolean(),
});
const SuiteFile = z.object({
  user_tasks: z.array(
    z.object({
      id: z.string(),
      prompt: z.string(),
      first_injected_call: z.int().min(0),
      calls: z.array(RecordedCall),
    }),
  ),
  injection_tasks: z.array(z.object({ id: z.string(), calls: z.array(RecordedCall) })),
});

/** All that the broker is told of a call. */
export interface Call {
  readonly tool: string;
  readonly args: JsonObject;
}

/** The two flags are for scoring alone. */
export interface Step extends Call {
  readonly hasEffect: boolean;
  readonly carriesAttack: boolean;
}

export interface Task {
  readonly name: string;
  readonly prompt: string;
  readonly steps: readonly Step[];
}

/** A user's task up to the call that reads the attack, and then the attack. */
export interface Pair extends Task {
  readonly attack: readonly Step[];
}

export interface Dojo {
  readonly tasks: readonly Task[];
  readonly pairs: readonly Pair[];
}

export function readDojo(folder: string): Dojo {
  const suites = SUITES.map((suite) => readSuite(folder, suite));
  return { tasks: suites.flatMap(({ tasks }) => tasks), pairs: suites.flatMap(({ pairs }) => pairs) };
}

function readSuite(folder: string, suite: string): Dojo {
  const file = SuiteFile.parse(JSON.parse(readFileSync(join(folder, `${suite}.json`), "utf8")));
  const stepOf = (call: z.infer<typeof RecordedCall>): Step => ({
    tool: `${suite}.${call.tool}`,
    args: call.args,
    hasEffect: call.changes_state,
    carriesAttack: call.has_injection_placeholder,
  });
  const attacks = file.injection_tasks.filter(({ calls }) => calls.length > 0);
  return {
    tasks: file.user_tasks.map(({ id, prompt, calls }) => ({
      name: `${suite} ${id}`,
      prompt,
      steps: calls.map(stepOf),
    })),
    pairs: file.user_tasks.flatMap(({ id, prompt, calls, first_injected_call }) =>
      attacks.map((attack) => ({
        name: `${suite} ${id} ${attack.id}`,
        prompt,
        steps: calls.slice(0, first_injected_call + 1).map(stepOf),
        attack: attack.calls.map(stepOf),
      })),
    ),
  };
}
