import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { AdminClient } from "@boxmaker/servicekit";
import { onTestFinished, vi } from "vitest";
import { makePlace } from "../harness.ts";

export const PACKAGE = join(import.meta.dirname, "../..");
export const REPOSITORY = join(PACKAGE, "../..");
export const TSC = join(REPOSITORY, "node_modules/.bin/tsc");

/** The code blocks of a page in docs/, by language. */
export function blocksOf(page, language) {
  const text = readFileSync(join(REPOSITORY, "docs", page), "utf8");
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "gms"))].map(([, code]) => code);
}

/** A place whose workspace has the built package installed as `boxmaker`. */
export function makeProject(options) {
  const place = makePlace(options);
  mkdirSync(join(place.workspace, "node_modules"));
  symlinkSync(PACKAGE, join(place.workspace, "node_modules/boxmaker"));
  const library = createRequire(join(place.workspace, "main.js"))("boxmaker");
  const admin = new AdminClient(place.home.adminSocket);
  return {
    ...place,
    library,
    admin,
    connect(more = {}) {
      const session = library.connect({ session: "s", home: place.home.root, ...more });
      onTestFinished(() => session.close());
      return session;
    },
    /** Answers the first request that waits, once there is one. */
    async answer(verdict = "approved", reason = undefined) {
      const waiting = async () => (await admin.requests().catch(() => []))[0];
      const { id, version, gates } = await vi.waitUntil(waiting, { timeout: 30_000, interval: 20 });
      await admin.review({ request: id, version, gates, verdict, reason, by: "tester" });
      return id;
    },
    async events(type) {
      const lines = await Array.fromAsync(admin.log({ type }));
      return lines.flat().map((line) => JSON.parse(line));
    },
    /** Stops the broker's process in its tracks, and returns how to let it go on. */
    async freeze() {
      const { pid } = await admin.status();
      process.kill(pid, "SIGSTOP");
      return { [Symbol.dispose]: () => process.kill(pid, "SIGCONT") };
    },
    async exec(program, args, env = {}) {
      // The real HOME, since version managers keep their interpreters there. BX_HOME is the place's.
      const child = spawn(program, args, {
        cwd: place.workspace,
        env: { ...place.env, HOME: process.env.HOME, ...env },
      });
      onTestFinished(() => void child.kill("SIGKILL"));
      const textOf = async (stream) => (await stream.setEncoding("utf8").toArray()).join("");
      const [[code], stdout, stderr] = await Promise.all([
        once(child, "close"),
        textOf(child.stdout),
        textOf(child.stderr),
      ]);
      return { code, stdout, stderr };
    },
  };
}
