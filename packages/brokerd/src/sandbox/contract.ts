// What the parts of a sandbox hand to one another.
import type { Label } from "@boxmaker/bxcore";

/** What a sandbox sees of the machine. All paths are real and exist. Whatever is not named is not there. */
export interface Mounts {
  readonly writable: readonly string[];
  readonly readable: readonly string[];
  /** Under `writable`, and still not to be changed. */
  readonly readOnly: readonly string[];
  /** Under either, and not to be read or changed. */
  readonly hidden: readonly string[];
  /** Git's configuration files that hold a token. Inside, each is a read-only copy with a stand-in. */
  readonly redacted: readonly string[];
}

/** The mounts that the grants give, as the files stand now. */
export interface View extends Mounts {
  /** What a program can read here, all together. */
  readonly label: Label;
  /** The identity of each path in `readOnly` and `hidden`. A mount falls away when its file is replaced. */
  readonly inodes: ReadonlyMap<string, number>;
  /** Ordinary names that are credentials only by a link, which a sandbox could remove. */
  readonly secondNames: readonly string[];
  /** The inode of each folder that was listed, at or under `writable`. */
  readonly folders: ReadonlyMap<string, number>;
}

/** What makes a sandbox a place to work in. */
export interface Furnishings {
  /** The system's folders and the person's toolchains, to be read. */
  readonly readable: readonly string[];
  readonly hidden: readonly string[];
  /** `{files}` in a value stands for the folder that holds `files`. */
  readonly env: Readonly<Record<string, string>>;
  /** Text by relative path, read-only inside. Those under `bin/` can be run. */
  readonly files: Readonly<Record<string, string>>;
}

/** All that a worker needs to start a sandbox. */
export interface Layout extends Mounts, Pick<Furnishings, "env" | "files"> {
  readonly folder: string;
  readonly unixSockets: boolean;
  /** Names, or `*.` patterns, whose TLS is not terminated. */
  readonly tunnel: readonly string[];
  /** Where the broker serves this sandbox: `http://127.0.0.1:PORT/TOKEN`. It is let through undecided. */
  readonly brokerUrl: string;
  /** A file to make when a shell's processes are gone. */
  readonly stamp?: string;
}

/** Nothing is looked up or sent yet. A yes only lets it come back as one of the others, and may be kept. */
interface HostStage {
  readonly stage: "host";
}

/** Bytes that the proxy cannot read. */
interface TunnelStage {
  readonly stage: "tunnel";
}

interface RequestStage {
  readonly stage: "request";
  readonly method: string;
  /** Other methods that a server could take it for. */
  readonly alsoAs?: readonly string[] | undefined;
  /** As the client spelled it, without the query. */
  readonly path: string;
  /** It goes on over TLS. */
  readonly secure: boolean;
}

type Stage = HostStage | TunnelStage | RequestStage;

/** Something that a sandbox tries to reach. `host` is spelled as in a URL. */
export type Attempt = { readonly host: string; readonly port: number } & Stage;

/** Where a name may be dialled, on one port. */
export interface Addresses {
  readonly all: readonly string[];
  /** Those of them that the proxy would refuse by itself. */
  readonly private: readonly string[];
}

export type Answer =
  | {
      readonly allow: true;
      readonly headers?: [name: string, value: string][] | undefined;
      /** Without these, only a host that is an address can be dialled. */
      readonly addresses?: Addresses | undefined;
    }
  | { readonly allow: false; readonly reason: string };

export interface Command {
  readonly text: string;
  readonly folder: string;
  readonly limitMs: number;
}

export interface Completion {
  /** Both streams as they came, with what background jobs have printed since the last command. Cut to a limit. */
  readonly output: string;
  /** An exit code, or why there is none. With none, the shell and all its processes are gone. */
  readonly ending: number | "timed_out" | "cancelled" | "lost";
  /** Whether processes that a command started are still running. */
  readonly jobs: boolean;
}
