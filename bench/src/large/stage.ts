// A generated home in use: its services, the sites that it calls, and `bx`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { AdminClient, AgentClient } from "@boxmaker/servicekit";
import { MODEL } from "../loop/chat.ts";
import type { Run } from "../rig/run.ts";
import { BX, environmentOf, runNode } from "../rig/shipped.ts";
import type { Generated } from "./home.ts";
import { NEEDLE } from "./workspace.ts";

const MCP_SERVER = fileURLToPath(
  import.meta.resolve("@modelcontextprotocol/server-everything/dist/index.js"),
);

export interface Ended {
  readonly status: number | null;
  /** Both streams. They go to a file, so that reading them is no part of what is timed. */
  output(): string;
}

export interface Stage extends Generated {
  readonly agent: AgentClient;
  readonly admin: AdminClient;
  /** A site on loopback, whose `/hung` never answers. */
  readonly site: string;
  /** Runs Node in the workspace. */
  node(args: readonly string[], input?: string): Promise<Ended>;
  bx(...args: string[]): Promise<Ended>;
}

export async function openStage(run: Run, generated: Generated, model: string): Promise<Stage> {
  const { home, workspace, folder } = generated;
  const site = await startSite(run);
  // What an earlier run left in a kept home would change this one's answers.
  const added = readdirSync(home.grants).flatMap((name) =>
    name === "bench.toml" ? [] : join(home.grants, name),
  );
  for (const left of [home.memory, home.sessions, ...added]) rmSync(left, { recursive: true, force: true });
  writeFileSync(join(home.grants, "stage.toml"), grantsFor(workspace, new URL(site).host));
  writeFileSync(home.settings, settingsFor(model));
  run.cleanUp.defer(() => void runNode(home, [BX, "down"]));
  const stopping = new AbortController();
  run.cleanUp.defer(() => stopping.abort());

  async function node(args: readonly string[], input?: string): Promise<Ended> {
    const file = join(folder, "output.txt");
    const fd = openSync(file, "w");
    const child = spawn(process.execPath, args, {
      cwd: workspace,
      env: environmentOf(home),
      stdio: [input === undefined ? "ignore" : "pipe", fd, fd],
      signal: stopping.signal,
    });
    closeSync(fd);
    child.stdin?.end(input);
    const [status] = await once(child, "close");
    return { status, output: () => readFileSync(file, "utf8") };
  }
  const stage: Stage = {
    ...generated,
    site,
    agent: run.cleanUp.adopt(new AgentClient(home.agentSocket), (client) => client.close()),
    admin: run.cleanUp.adopt(new AdminClient(home.adminSocket), (client) => client.close()),
    node,
    bx: (...args) => node([BX, ...args]),
  };
  const up = await stage.bx("up");
  if (up.status !== 0) throw new Error(`bx up failed: ${up.output()}`);
  return stage;
}

async function startSite(run: Run): Promise<string> {
  const server = createServer(({ url }, response) => url?.startsWith("/hung") || response.end(NEEDLE));
  await once(server.listen(0, "127.0.0.1"), "listening");
  run.cleanUp.defer(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

function settingsFor(model: string): string {
  const endpoint = `url = "${model}"\nmodel = "${MODEL}"`;
  const server = `name = "all"\ncommand = ${JSON.stringify(process.execPath)}\nargs = [${JSON.stringify(MCP_SERVER)}]`;
  return `[model]\n${endpoint}\n[consult]\n${endpoint}\n[[mcp]]\n${server}\n`;
}

function grantsFor(workspace: string, host: string): string {
  const result = 'when_untrusted = "allow"\nresult = { class = "private", untrusted = false }';
  return `[[grant]]
name = "workspace"
tool = ["read_file", "list_dir", "search", "write_file", "edit_file", "shell"]
paths = ${JSON.stringify(workspace)}
${result}

[[grant]]
name = "site"
tool = "fetch"
hosts = "${host}"
${result}

[[grant]]
name = "others"
tool = ["consult", "remember", "recall", "identity_add", "all.*"]
when_untrusted = "allow"

[[grant]]
name = "ping"
tool = "ping"
${result}

[[grant]]
name = "refunds"
tool = "refund"
mode = "ask"
vouch = ["customer"]

[[cap]]
name = "refund-count"
tool = "refund"
limit = 1000000
per = "session"
action = "refuse"
`;
}
