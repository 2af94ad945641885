// For the machine that hosts a team's console.
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { BoxError, printableLine } from "@boxmaker/bxcore";
import { usageError } from "../exit.ts";
import { shellWords } from "../run/shell-words.ts";
import { type OutputOptions, report } from "../terminal/output.ts";

export interface SetupOptions extends OutputOptions {
  readonly host?: string;
  readonly port?: number;
  readonly tlsCert?: string;
  readonly tlsKey?: string;
  readonly tlsCa?: string;
  readonly cluster?: string;
}

export async function setUp(given: string, options: SetupOptions): Promise<void> {
  const { host, port, tlsCert: cert, tlsKey: key, tlsCa: ca } = options;
  if (!cert !== !key) throw usageError("give --tls-cert and --tls-key together");
  if (ca && !cert) throw usageError("--tls-ca needs --tls-cert and --tls-key");
  const cluster = options.cluster?.split(",").map((node) => node.trim());
  const folder = resolve(given);
  const { writeTeamKeys } = await import("@boxmaker/console-api");
  const written = await writeTeamKeys(folder, {
    host,
    port,
    cluster,
    tls: cert && key ? { cert, key, ca } : undefined,
  });
  const word = (path: string): string => printableLine(shellWords([path]));
  report(options, { folder, written }, () =>
    [
      written.length > 0
        ? `Wrote ${written.join(", ")} in ${word(folder)}`
        : `${word(folder)} is set up already.`,
      "Back the folder up and keep it private: whoever reads it can sign reviews and revisions.",
      "",
      "Start NATS:",
      ...(cluster?.map(
        (node, n) => `  nats-server -c ${word(join(folder, `nats-${n + 1}.conf`))}  # ${node}`,
      ) ?? [`  nats-server -c ${word(join(folder, "nats.conf"))}`]),
      "Then the console, with your own addresses. It prints a link for its first admin:",
      `  export BX_CONSOLE_KEYS=${word(folder)}`,
      `  export BX_NATS_URL=${cert ? "tls" : "nats"}://NATS_HOST:${port ?? "NATS_PORT"}`,
      "  export BX_DATABASE_URL='postgres://USER@HOST/DATABASE?sslmode=verify-full'",
      "  export BX_CONSOLE_URL=https://console.example.com",
      "  bx team serve",
    ].join("\n"),
  );
}

/** This process becomes the service, so signals and the exit code need no relay. */
export function serve(...command: string[]): never {
  if (!process.execve) throw new BoxError("service_unavailable", "the console needs Linux or macOS");
  const script = createRequire(import.meta.url).resolve("#console-api");
  return process.execve(process.execPath, [process.execPath, script, ...command], process.env);
}
