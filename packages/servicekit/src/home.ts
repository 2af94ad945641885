import { chmodSync, mkdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { BoxError, messageOf } from "@boxmaker/bxcore";

/** `sun_path` holds 104 bytes on macOS and 108 on Linux, with the closing NUL. */
const MAX_SOCKET_PATH_BYTES = process.platform === "darwin" ? 103 : 107;

/** Where everything in Boxmaker's home is. */
export interface Home {
  readonly root: string;
  readonly settings: string;
  readonly grants: string;
  readonly audit: string;
  readonly memory: string;
  readonly sessions: string;
  readonly run: string;
  /** The home folders of sandboxes. It is beside the root, so that none of them writes inside it. */
  readonly sandboxHomes: string;
  readonly agentSocket: string;
  readonly adminSocket: string;
  readonly memorySocket: string;
  readonly loopSocket: string;
  readonly linkSocket: string;
  readonly spool: string;
  /** What `bx console` keeps, where it hands out links, and the file that holds its port while it runs. */
  readonly console: string;
  readonly consoleSocket: string;
  readonly consolePort: string;
  /** What enrolment leaves. `bx login` writes the first two, and brokerd the others. */
  readonly team: Readonly<Record<"enrolment" | "credentials" | "revision" | "revoked", string>>;
}

export function defaultHomeRoot(): string {
  return join(homedir(), ".boxmaker");
}

/** Resolves `~/…` against the user's home, and any other relative path against `base`. */
export function expandPath(path: string, base: string): string {
  return resolve(base, path.replace(/^~(?=\/|$)/, homedir));
}

/** The home at `root`: by default `BX_HOME`, or `~/.boxmaker`. Touches no file. */
export function locateHome(root: string = process.env.BX_HOME || defaultHomeRoot()): Home {
  const base = expandPath(root, ".");
  const home = {
    root: base,
    settings: join(base, "brokerd.toml"),
    grants: join(base, "grants"),
    audit: join(base, "audit"),
    memory: join(base, "memory"),
    sessions: join(base, "sessions"),
    run: join(base, "run"),
    sandboxHomes: `${base}-sandboxes`,
    agentSocket: join(base, "run", "agent.sock"),
    adminSocket: join(base, "run", "admin.sock"),
    memorySocket: join(base, "run", "memory.sock"),
    loopSocket: join(base, "run", "loop.sock"),
    // Where the forwarder is kept from the other sockets, its own needs another folder.
    linkSocket: join(base, process.env.BX_LINK_SOCKET || "run/link.sock"),
    spool: join(base, "spool"),
    console: join(base, "console"),
    consoleSocket: join(base, "run", "page.sock"),
    consolePort: join(base, "run", "console.port"),
    team: {
      enrolment: join(base, "team", "enrolment.json"),
      credentials: join(base, "team", "nats.creds"),
      revision: join(base, "team", "revision.json"),
      revoked: join(base, "team", "revoked"),
    },
  };
  if (Buffer.byteLength(home.memorySocket) > MAX_SOCKET_PATH_BYTES) {
    throw unusable(`${base} is too long a path for a Unix socket; set BX_HOME to a shorter one`);
  }
  return home;
}

/** Creates the home's folders and closes it to other users. Its mode is what guards the sockets. */
export function prepareHome(home: Home): void {
  try {
    for (const folder of [home.grants, home.audit, home.memory, home.sessions, home.run])
      mkdirSync(folder, { recursive: true, mode: 0o700 });
    const { uid, mode } = statSync(home.root);
    if (uid !== process.getuid?.()) throw new Error("it belongs to another user");
    if (mode & 0o1000) throw new Error("it is a shared folder");
    if (mode & 0o077) chmodSync(home.root, 0o700);
  } catch (error) {
    throw unusable(`cannot use ${home.root} as Boxmaker's home: ${messageOf(error)}`);
  }
}

function unusable(why: string): BoxError {
  return new BoxError("home_unusable", `${why}; see docs/runbook.md#home-unusable`);
}
