import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { onTestFinished, vi } from "vitest";
import { startBroker } from "../harness.ts";
import { startSite, testAuthority } from "./worker/site.ts";

export const SHELL = `
[[grant]]
name = "work"
tool = ["shell", "read_file", "search", "list_dir"]
paths = ["$WS"]
when_untrusted = "allow"
result = { class = "private", untrusted = false }

[[grant]]
name = "edit"
tool = "write_file"
paths = ["$WS"]
when_untrusted = "allow"
`;

export function connectGrant(site, more = "", name = "site") {
  return `\n[[grant]]\nname = "${name}"\ntool = "connect"\nhosts = ["127.0.0.1:${site.port}"]\n${more}\n`;
}

export async function openSite(handle = undefined, options = undefined) {
  const site = await startSite(handle, options);
  onTestFinished(() => site[Symbol.asyncDispose]());
  return { ...site, host: `127.0.0.1:${site.port}` };
}

/** A broker with real sandboxes. */
export async function startPlace(options = {}) {
  process.env.NODE_EXTRA_CA_CERTS = testAuthority().file;
  const broker = await startBroker({ grants: SHELL, ...options });
  return Object.assign(broker, {
    shell: (command, more = {}) => broker.call("shell", { command }, more),
    output: async (command, more = {}) => {
      const reply = await broker.call("shell", { command }, more);
      return reply.result?.content ?? JSON.stringify(reply);
    },
    waiting: (count = 1) =>
      vi.waitUntil(
        async () => {
          const requests = await broker.admin.requests();
          return requests.length === count && requests;
        },
        { timeout: 20_000 },
      ),
    /** What `bx run` does, with no terminal. */
    async run(script, session = "run") {
      const hangUp = new AbortController();
      const message = {
        session,
        id: randomUUID(),
        command: "agent",
        cwd: broker.workspace,
        publish: [],
        pid: process.pid,
      };
      const lines = broker.admin.run({ ...message, env: { PATH: process.env.PATH } }, hangUp.signal);
      const heard = [];
      let { value: ready } = await lines.next();
      for (; ready.type === "note"; ready = (await lines.next()).value) heard.push(ready);
      if (ready.type !== "ready") throw new Error(JSON.stringify(ready));
      const [program, ...words] = ready.launch.argv;
      const child = spawn(program, words, { env: { ...ready.launch.env, BX_START: script } });
      const run = {
        name: ready.sandbox,
        child,
        output: "",
        heard,
        exited: once(child, "close"),
        hangUp: () => hangUp.abort(),
      };
      for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (run.output += text));
      (async () => {
        for await (const line of lines) run.heard.push(line);
      })().catch(() => undefined);
      onTestFinished(() => {
        child.kill("SIGKILL");
        hangUp.abort();
      });
      return run;
    },
  });
}

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 25 });
