// What a sandbox is made with. A worker is given full paths, so that nothing is looked up later.
import { accessSync, constants, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, isAbsolute, join } from "node:path";
import { unavailable } from "./unavailable.ts";

export interface Programs {
  readonly bash: string;
  readonly javaAgent: string;
  readonly guest: string;
  /** The built `bx`, which serves `bx hook` and `bx mcp` inside. A brokerd that is deployed alone has none. */
  readonly cli?: string | undefined;
  readonly linux?: Readonly<Record<"bwrap" | "socat" | "rg" | "seccomp", string>>;
}

export const SYSTEM_PATH = "/usr/bin:/bin:/run/current-system/sw/bin";

function find(name: string, path: string): string | undefined {
  // A relative entry, or a project's own programs, may be a sandbox's to write.
  const folders = path
    .split(delimiter)
    .filter((each) => isAbsolute(each) && !each.includes("/node_modules/"));
  for (const folder of folders) {
    try {
      accessSync(join(folder, name), constants.X_OK);
      return realpathSync(join(folder, name));
    } catch {
      // It may be in the next folder.
    }
  }
  return undefined;
}

/** A file that comes with Boxmaker, by its name in the package's `imports`. */
export function shipped(specifier: string): string {
  try {
    return createRequire(import.meta.url).resolve(specifier);
  } catch {
    throw unavailable(`${specifier.slice(1)} is missing from this installation. Install Boxmaker again`);
  }
}

function shippedCli(): string | undefined {
  try {
    return shipped("#cli");
  } catch {
    return undefined;
  }
}

export function findPrograms(path: string = process.env.PATH ?? SYSTEM_PATH): Programs {
  const { platform, arch } = process;
  if (platform !== "darwin" && (platform !== "linux" || (arch !== "x64" && arch !== "arm64")))
    throw unavailable(`${platform} on ${arch} is not supported. Use Linux on x64 or arm64, or macOS`);
  const bash = find("bash", `${SYSTEM_PATH}:${path}`);
  if (!bash) throw unavailable("bash is not on PATH. Install it");
  const common = {
    bash,
    javaAgent: shipped("#sandbox-vendor/java-proxy-agent/srt-proxy-agent.jar"),
    guest: shipped("#sandbox-guest"),
    cli: shippedCli(),
  };
  if (platform === "darwin") return common;

  const found = { bwrap: find("bwrap", path), socat: find("socat", path), rg: find("rg", path) };
  const { bwrap, socat, rg } = found;
  if (!bwrap || !socat || !rg) {
    const missing = Object.entries(found).flatMap(([name, file]) => (file ? [] : [name]));
    throw unavailable(
      `not on PATH: ${missing.join(", ")}. Run \`sudo apt install bubblewrap socat ripgrep\`, or the like for your system`,
    );
  }
  // Without this helper the library would go on, and leave Unix sockets open.
  const seccomp = shipped(`#sandbox-vendor/seccomp/${arch}/apply-seccomp`);
  return { ...common, linux: { bwrap, socat, rg, seccomp } };
}
