import { strict as assert } from "node:assert";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Home } from "@boxmaker/servicekit";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import type { Figure } from "../rig/figure.ts";
import { latenciesUs } from "../rig/load.ts";
import type { Run } from "../rig/run.ts";
import { alternate, type Side } from "../rig/sampling.ts";
import { startServer } from "../rig/server.ts";
import { BX, makeHome, startBrokerd } from "../rig/shipped.ts";
import { makeTraffic } from "../workload/traffic.ts";
import { makeWorkload } from "../workload/workload.ts";

const GRANTS = 100;
const CALLS_PER_ROUND = 200;
const ROUNDS = { rounds: 20, warmUps: 10 };

const EVERYTHING = fileURLToPath(
  import.meta.resolve("@modelcontextprotocol/server-everything/dist/index.js"),
);

export async function* measure(run: Run): AsyncGenerator<Figure> {
  const workload = makeWorkload(run, GRANTS);
  const home = makeHome(run, workload);
  const server = `name = "all"\ncommand = ${JSON.stringify(process.execPath)}\nargs = ${JSON.stringify([EVERYTHING])}`;
  writeFileSync(home.settings, `[[mcp]]\n${server}\n`);
  writeFileSync(
    join(home.grants, "echo.toml"),
    '[[grant]]\nname = "echo"\ntool = "all.echo"\nwhen_untrusted = "allow"\n',
  );
  await startBrokerd(run, home);

  const folder = run.folder();
  const socket = join(folder, "http.sock");
  const command = [
    process.execPath,
    fileURLToPath(import.meta.resolve("../servers/floor.ts")),
    socket,
    join(folder, "file"),
  ] as const;
  const floor = {
    server: await startServer(run, { command, socket }),
    traffic: makeTraffic(run.random, workload),
    echoes: true,
  };
  const raw = await alternate(ROUNDS, {
    bridged_p50_us: await echoing(run, home, [BX, "mcp"], "all__echo"),
    direct_p50_us: await echoing(run, home, [EVERYTHING], "echo"),
    floor_p50_us: () => latenciesUs(floor, CALLS_PER_ROUND),
  });
  const value = (raw.bridged_p50_us - raw.direct_p50_us) / raw.floor_p50_us;
  yield { figure: "mcp.added", value, target: { atMost: 3 }, raw };
}

/** The official client, calling `tool` on what Node runs with `args`. */
async function echoing(run: Run, home: Home, args: string[], tool: string): Promise<Side> {
  const client = new Client({ name: "bench", version: "1" });
  run.cleanUp.defer(() => client.close());
  const env = { BX_HOME: home.root };
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, stderr: "ignore" }));
  await client.listTools();
  const salt = run.random.word();
  let calls = 0;
  return async () => {
    const samples: number[] = [];
    while (samples.length < CALLS_PER_ROUND) {
      const message = `${salt} ${calls++}`;
      const startedMs = performance.now();
      const { content } = await client.callTool({ name: tool, arguments: { message } });
      samples.push((performance.now() - startedMs) * 1000);
      assert.deepEqual(content, [{ type: "text", text: `Echo: ${message}` }]);
    }
    return samples;
  };
}
