import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import type { SandboxRuntimeConfig } from "@anthropic-ai/sandbox-runtime";
import { GIT_TOKEN } from "../../../tools/text/git-token.ts";
import type { Mounts } from "../../contract.ts";

/** macOS cannot start a program with the root closed, so there it is people's files that are. */
const CLOSED =
  process.platform === "darwin"
    ? ["/Users", "/Volumes", "/private/tmp", "/private/var/tmp", "/private/var/folders", "/private/var/root"]
    : ["/"];

/** The library opens these to every sandbox on the machine, and only a credential's denial outranks that. */
const SHARED_BY_LIBRARY = ["/tmp/claude", "/private/tmp/claude"];

/** The proxy puts the real one back for no host, since it would do that in a body too. */
const WITHOUT_TOKENS = {
  mode: "mask" as const,
  extract: GIT_TOKEN.source,
  injectHosts: [],
  onExtractNoMatch: "deny" as const,
};

/** The worker's own paths. */
export interface Own {
  /** Closed, but for what `readable` names in it. */
  readonly scratch: string;
  readonly readable: readonly string[];
  readonly writable: readonly string[];
}

const within = (path: string, folders: readonly string[]): boolean =>
  folders.some((folder) => path === folder || path.startsWith(folder === "/" ? folder : `${folder}/`));

const literal = (paths: readonly string[]): { path: string; literal: true }[] =>
  [...new Set(paths)].map((path) => ({ path, literal: true }));

/** This Node, and the libraries that it was linked with. */
export function nodeFiles(): string[] {
  Object.assign(process.report, { excludeNetwork: true });
  const { sharedObjects } = process.report.getReport() as { sharedObjects: string[] };
  return [process.execPath, ...sharedObjects.map((file) => resolve(file)).filter(existsSync)];
}

export function mountConfig(mounts: Mounts, own: Own): Partial<SandboxRuntimeConfig> {
  // The library lets the deeper entry win, and an opening win a tie.
  const open = (paths: readonly string[]): string[] => paths.filter((path) => !within(path, mounts.hidden));
  const writable = open(mounts.writable);
  const readable = open(mounts.readable).filter((path) => !within(path, writable));
  const needed = own.readable.filter((path) => {
    const real = realpathSync(path);
    return within(real, [own.scratch, ...mounts.hidden]) || !within(real, [...readable, ...writable]);
  });
  // The library mounts a readable folder over the writable ones inside it, unless these are closed and opened anew.
  const buried = writable.filter((path) => within(path, readable));
  return {
    filesystem: {
      denyRead: literal([...CLOSED, own.scratch, ...buried, ...mounts.hidden]),
      allowRead: literal([...readable, ...writable, ...needed, ...own.writable]),
      allowWrite: literal([...writable, ...own.writable]),
      // For a path that does not exist, the library would put a placeholder in the workspace.
      denyWrite: literal(
        [...open(mounts.readOnly), ...(process.platform === "darwin" ? mounts.hidden : [])].filter(
          existsSync,
        ),
      ),
    },
    credentials: {
      files: [
        ...SHARED_BY_LIBRARY.map((path) => ({ path, mode: "deny" as const })),
        ...open(mounts.redacted).map((path) => ({ path, ...WITHOUT_TOKENS })),
      ],
    },
  };
}
