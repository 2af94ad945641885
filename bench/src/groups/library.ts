import { strict as assert } from "node:assert";
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { AgentClient, locateHome, prepareHome } from "@boxmaker/servicekit";
import type { Figure } from "../rig/figure.ts";
import type { Run } from "../rig/run.ts";
import { alternate, elapsedMs } from "../rig/sampling.ts";
import { BX, startBrokerd } from "../rig/shipped.ts";

const ROUNDS = 2000;
const GRANTS =
  '[[grant]]\nname = "orders"\ntool = "orders.lookup"\nresult = { class = "private", untrusted = false }\n';

export async function* measure(run: Run): AsyncGenerator<Figure> {
  const home = locateHome(run.folder());
  prepareHome(home);
  writeFileSync(join(home.grants, "bench.toml"), GRANTS);
  await startBrokerd(run, home);

  const { connect } = createRequire(import.meta.url)(join(dirname(BX), "library.cjs"));
  using bx = connect({ session: "guarded", home: home.root, start: false });
  const guarded = bx.guard("orders.lookup", () => "shipped");
  const agent = new AgentClient(home.agentSocket);
  const args = { order: 17, customer: "ana@example.com", fields: ["status", "total"] };
  async function decide(): Promise<string> {
    const { outcome, call } = await agent.decide({ session: "bare", tool: "orders.lookup", arguments: args });
    assert.equal(outcome, "allowed");
    return call;
  }
  const raw = await alternate(
    { rounds: ROUNDS, warmUps: 500 },
    {
      guarded_ms: () => elapsedMs(() => guarded(args)),
      library_decide_ms: () => elapsedMs(() => bx.decide("orders.lookup", args)),
      http_decide_ms: () => elapsedMs(decide),
      http_decide_and_report_ms: () =>
        elapsedMs(async () => agent.report({ session: "bare", call: await decide(), content: "shipped" })),
    },
  );
  agent.close();
  const note =
    "A guarded call is a decision and a report, each synced. It is compared with those two over bare HTTP.";
  yield {
    figure: "library.guard",
    value: raw.guarded_ms / raw.http_decide_and_report_ms,
    target: { atMost: 1.25 },
    raw,
    note,
  };
}
