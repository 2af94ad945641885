import { type ChildProcess, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Home } from "@boxmaker/servicekit";
import type { Setup } from "./messages.ts";
import { findPrograms, SYSTEM_PATH, shipped } from "./programs.ts";

/** What a Unix socket's path has left after the scratch folder's name and the library's longest socket name. */
const MAX_SCRATCH_PARENT_BYTES = 55;
/** The library puts a socket's path into a shell's command and socat's addresses without quoting it. */
const PLAIN_PATH = /^[\w./-]+$/;

export function spawnWorker(home: Home): ChildProcess {
  const setup: Setup = { scratch: scratchPath(home), programs: findPrograms() };
  const { NODE_EXTRA_CA_CERTS, SSL_CERT_FILE } = process.env;
  return spawn(process.execPath, [shipped("#sandbox-worker"), JSON.stringify(setup)], {
    cwd: "/",
    env: { PATH: SYSTEM_PATH, TMPDIR: setup.scratch, NODE_EXTRA_CA_CERTS, SSL_CERT_FILE },
    // It leads a process group, which its watchdog kills.
    detached: true,
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
}

/** No grant opens the folder of sandboxes' homes, so it is the first choice. */
function scratchPath(home: Home): string {
  mkdirSync(home.sandboxHomes, { recursive: true, mode: 0o700 });
  const sealed = realpathSync(home.sandboxHomes);
  const parent =
    sealed.length <= MAX_SCRATCH_PARENT_BYTES && PLAIN_PATH.test(sealed) ? sealed : realpathSync("/tmp");
  return join(parent, `bx-${randomBytes(5).toString("hex")}`);
}
