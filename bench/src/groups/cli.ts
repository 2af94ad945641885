import { strict as assert } from "node:assert";
import type { CallMessage } from "@boxmaker/bxcore";
import type { Figure } from "../rig/figure.ts";
import type { Run } from "../rig/run.ts";
import { alternate, elapsedMs } from "../rig/sampling.ts";
import { BX, makeHome, runNode, startBrokerd } from "../rig/shipped.ts";
import { makeTraffic } from "../workload/traffic.ts";
import { makeWorkload } from "../workload/workload.ts";

const GRANTS = 100;
const ROUNDS = 100;

const CLAUDE_TOOLS: Record<string, string> = { read_file: "Read", write_file: "Write", fetch: "WebFetch" };

export async function* measure(run: Run): AsyncGenerator<Figure> {
  const workload = makeWorkload(run, GRANTS);
  const traffic = makeTraffic(run.random, workload);
  const home = makeHome(run, workload);
  await startBrokerd(run, home);

  function bxDecide(): void {
    const { message, outcome } = traffic();
    const { tool, arguments: args, session } = message;
    const { stdout } = runNode(home, [
      BX,
      "decide",
      tool,
      JSON.stringify(args),
      "--session",
      session,
      "--json",
    ]);
    assert.equal(JSON.parse(stdout).outcome, outcome);
  }
  function bxHook(): void {
    const { message, outcome } = traffic();
    const event = {
      hook_event_name: "PreToolUse",
      session_id: message.session,
      cwd: "/",
      ...asClaude(message),
    };
    const { status } = runNode(home, [BX, "hook", "claude"], JSON.stringify(event));
    assert.equal(status, outcome === "allowed" ? 0 : 2);
  }
  const raw = await alternate(
    { rounds: ROUNDS, warmUps: 5 },
    {
      bx_decide_ms: () => elapsedMs(bxDecide),
      bx_hook_ms: () => elapsedMs(bxHook),
      node_ms: () => elapsedMs(() => runNode(home, ["-e", "0"])),
    },
  );
  const value = Math.max(raw.bx_decide_ms, raw.bx_hook_ms) / raw.node_ms;
  yield { figure: "cli.start", value, target: { atMost: 1.5 }, raw };
}

function asClaude({ tool, arguments: args }: CallMessage): { tool_name: string; tool_input: object } {
  const { path, ...rest } = args;
  const tool_input = path === undefined ? args : { ...rest, file_path: path };
  return { tool_name: CLAUDE_TOOLS[tool] ?? `mcp__${tool.replace(".", "__")}`, tool_input };
}
