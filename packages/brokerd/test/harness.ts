import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { AuditEvent } from "@boxmaker/bxcore";
import { AdminClient, AgentClient, locateHome, prepareHome } from "@boxmaker/servicekit";
import { onTestFinished, vi } from "vitest";
import { builtOr } from "../../../scripts/tests/built.ts";
import { startBrokerd } from "../src/service.ts";

const MAIN = builtOr(join(import.meta.dirname, "../src/main.ts"), "#brokerd");

/** A home and a workspace that go when the test ends. In `grants` and `settings`, `$WS` is the workspace. */
export function makeHome({ grants = "", settings = undefined, files = {} } = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "bx-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const home = locateHome(join(root, "home"));
  const workspace = join(root, "shop");
  prepareHome(home);
  mkdirSync(workspace);
  const place = {
    root,
    home,
    workspace,
    /** Writes a file, relative to the workspace, and returns its full path. */
    write(name, content) {
      const path = join(workspace, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
      return path;
    },
    setGrants: (text, name = "test.toml") =>
      writeFileSync(join(home.grants, name), text.replaceAll("$WS", workspace)),
    setSettings: (text) => writeFileSync(home.settings, text.replaceAll("$WS", workspace)),
    segments: () =>
      readdirSync(home.audit)
        .filter((name) => name.endsWith(".jsonl"))
        .sort()
        .map((name) => join(home.audit, name)),
    logText: () =>
      place
        .segments()
        .map((file) => readFileSync(file, "utf8"))
        .join(""),
    /** The events on disk, each checked against the schema. */
    events: (type = undefined) =>
      place
        .logText()
        .split("\n")
        .slice(0, -1)
        .map((line) => AuditEvent.parse(JSON.parse(line)))
        .filter((event) => type === undefined || event.type === type),
  };
  place.setGrants(grants);
  if (settings !== undefined) place.setSettings(settings);
  for (const [name, content] of Object.entries(files)) place.write(name, content);
  return place;
}

async function spawnBrokerd(home, wrapper) {
  const [program, ...args] = [...wrapper, process.execPath, MAIN];
  const child = spawn(program, args, { env: { ...process.env, BX_HOME: home.root }, stdio: "ignore" });
  const exited = once(child, "exit");
  await vi.waitFor(() => new AgentClient(home.agentSocket).health(), { timeout: 20_000, interval: 20 });
  return {
    exited,
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      await exited;
    },
  };
}

/** The real brokerd on its real sockets: in this process or, with `ownProcess`, in one that can be killed. */
export async function startBroker({ ownProcess = false, wrapper = [], ...options } = {}) {
  const place = makeHome(options);
  const broker = {
    ...place,
    async start(under = []) {
      broker.service = await (ownProcess ? spawnBrokerd(place.home, under) : startBrokerd(place.home));
      broker.agent = new AgentClient(place.home.agentSocket);
      broker.admin = new AdminClient(place.home.adminSocket);
    },
    stop: (signal = undefined) => broker.service.stop(signal),
    async restart(signal = undefined) {
      await broker.stop(signal);
      await broker.start();
    },
    call: (tool, args, more = {}) =>
      broker.agent.call({ session: "s", tool, arguments: args, cwd: place.workspace, ...more }),
    decide: (tool, args, more = {}) =>
      broker.agent.decide({ session: "s", tool, arguments: args, cwd: place.workspace, ...more }),
    async review(id, more = {}) {
      const { version, gates } = await broker.admin.request(id);
      return broker.admin.review({ request: id, version, gates, verdict: "approved", by: "tester", ...more });
    },
  };
  await broker.start(wrapper);
  onTestFinished(() => broker.stop("SIGKILL"));
  return broker;
}

/** A site that counts its requests and answers when told to. */
export async function slowSite() {
  const waiting = [];
  const server = createServer((_, response) => waiting.push(response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const reached = () => vi.waitUntil(() => waiting[0], { timeout: 20_000 });
  return { url: `http://127.0.0.1:${server.address().port}/`, waiting, reached };
}

export function moveClock(minutes) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + minutes * 60_000, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}
