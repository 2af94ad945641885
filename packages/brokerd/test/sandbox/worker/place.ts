// A worker with a workspace, for the tests of this folder.
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { locateHome, prepareHome } from "@boxmaker/servicekit";
import { afterAll } from "vitest";
import { WorkerPool } from "../../../src/sandbox/worker/pool.ts";

/** Call it at the top of a test file. */
export function place() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "bxw-")));
  const home = locateHome(join(root, "h"));
  prepareHome(home);
  const work = join(root, "work");
  mkdirSync(work);
  const pool = new WorkerPool(home);
  afterAll(async () => {
    await pool[Symbol.asyncDispose]();
    rmSync(root, { recursive: true, force: true });
  });
  const system = ["/usr", "/etc", "/bin", "/lib", "/lib64"]
    .filter(existsSync)
    .map((path) => realpathSync(path));
  return {
    root,
    home,
    work,
    pool,
    system,
    layout: (changes = {}) => ({
      readable: system,
      writable: [work],
      readOnly: [],
      hidden: [],
      redacted: [],
      env: { HOME: "/tmp" },
      files: {},
      folder: work,
      unixSockets: false,
      tunnel: [],
      brokerUrl: "http://127.0.0.1:1/token",
      ...changes,
    }),
    run: (link, text, { limitMs = 30_000, signal = new AbortController().signal, folder = work } = {}) =>
      link.exec({ text, folder, limitMs }, signal),
    write(name, text) {
      const file = join(root, name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
      return file;
    },
  };
}
