// Our side: the built loopd and brokerd, driven as a client drives them.
import { strict as assert } from "node:assert";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { LoopClient } from "@boxmaker/servicekit";
import type { Run } from "../rig/run.ts";
import { startServer } from "../rig/server.ts";
import { BX, makeHome, startBrokerd } from "../rig/shipped.ts";
import { makeWorkload } from "../workload/workload.ts";
import { MODEL } from "./chat.ts";
import { type Agent, TOOL } from "./trail.ts";

const GRANTS = 100;
/** Holds a whole run, since the peer never summarises either. */
const CONTEXT_TOKENS = 1_000_000;

export async function startBoxmaker(run: Run, url: string, readable: string): Promise<Agent> {
  const home = makeHome(run, makeWorkload(run, GRANTS));
  writeFileSync(
    join(home.grants, "trail.toml"),
    `[[grant]]\nname = "trail"\ntool = "${TOOL}"\npaths = ${JSON.stringify(readable)}\n`,
  );
  writeFileSync(
    home.settings,
    `[model]\nurl = "${url}"\nmodel = "${MODEL}"\ncontext_tokens = ${CONTEXT_TOKENS}\n`,
  );
  await startBrokerd(run, home);
  await startServer(run, {
    command: [process.execPath, join(dirname(BX), "loopd.mjs")],
    socket: home.loopSocket,
    options: { env: { BX_HOME: home.root } },
  });
  const loopd = run.cleanUp.adopt(new LoopClient(home.loopSocket), (client) => client.close());

  return async ({ folder, prompt, steps }) => {
    const startedMs = performance.now();
    const { session } = await loopd.start();
    // The answer is a step of its own.
    const turn = await loopd.send(session, { id: "trail", text: prompt, cwd: folder, max_steps: steps + 1 });
    let answer = "";
    let allowed = 0;
    for await (const { event } of loopd.follow(turn)) {
      if (event.type === "text") answer += event.text;
      else if (event.type === "outcome" && event.outcome === "allowed") allowed++;
      else if (event.type === "pending") assert.fail("a call waits at a gate");
      else if (event.type === "end" && event.code) assert.fail(event.message);
    }
    const ms = performance.now() - startedMs;
    assert.equal(allowed, steps);
    return { answer, ms };
  };
}
