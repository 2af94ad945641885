import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { messageOf } from "@boxmaker/bxcore";
import {
  type JSONRPCMessage,
  ReadBuffer,
  serializeMessage,
  type Transport,
} from "@modelcontextprotocol/client";
import { MAX_WIRE_BYTES } from "./limits.ts";

const KEPT_ERROR_CHARS = 2000;

/** Its input closes when brokerd lets go or dies, however it dies. It then ends the server's process group. */
const REAPER = 'read -r _; kill -s TERM -- "-$1" || exit; sleep 1; kill -s KILL -- "-$1"';

export interface Program {
  readonly argv: readonly string[];
  readonly env: Record<string, string>;
  readonly cwd?: string;
  /** Sent on descriptor 3, which no other process can list. */
  readonly script?: string;
}

/** A server's process. The SDK's own transport would leave it behind a killed broker, and start it twice. */
export class ProcessTransport implements Transport {
  onclose?: (() => void) | undefined;
  onerror?: ((error: Error) => void) | undefined;
  onmessage?: ((message: JSONRPCMessage) => void) | undefined;
  /** By these two members the SDK knows a stdio server, whose silence means the older handshake. */
  readonly stderr: Readable;
  readonly pid: number | undefined;
  readonly exited: Promise<unknown>;
  readonly #child: ChildProcess;
  readonly #reaper: ChildProcess | undefined;
  #ending: string | undefined;
  #errors = "";
  #closed = false;

  constructor({ argv: [file = "", ...args], env, cwd, script }: Program) {
    const stdio = Array<"pipe">(script === undefined ? 3 : 4).fill("pipe");
    const child = spawn(file, args, { env, cwd, stdio, detached: true });
    this.#child = child;
    this.pid = child.pid;
    if (child.pid !== undefined)
      this.#reaper = spawn("/bin/sh", ["-c", REAPER, "bx-mcp-reaper", `${child.pid}`], {
        stdio: ["pipe", "ignore", "ignore"],
        env: { PATH: "/usr/bin:/bin" },
        detached: true,
      }).on("error", () => child.kill("SIGKILL"));
    this.#reaper?.unref();
    this.exited = once(child, "exit")
      .then(
        ([code, signal]) => `it exited with ${signal ?? `code ${code}`}`,
        (error) => `it could not be started (${messageOf(error)}); check command and cwd`,
      )
      .then((why) => {
        this.#ending ??= why;
        // What it has started may hold its output open.
        this.#reaper?.stdin?.destroy();
      });
    // A broken pipe is reported by the exit that follows.
    for (const stream of child.stdio) stream?.on("error", () => undefined);
    (child.stdio[3] as Writable | undefined)?.end(script);
    this.stderr = child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#errors = (this.#errors + text).slice(-KEPT_ERROR_CHARS);
    });
  }

  /** How it ended, if it has, with the last of what it wrote to its standard error. */
  get ending(): string | undefined {
    return this.#ending && [this.#ending, this.#errors.trim()].filter(Boolean).join(": ");
  }

  async start(): Promise<void> {
    void this.#read()
      .catch((error: unknown) => {
        if (!this.#closed) this.#ending ??= `its output could not be read (${messageOf(error)})`;
      })
      .then(() => this.close());
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#child.stdin?.write(serializeMessage(message));
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    this.#child.stdin?.end();
    this.#reaper?.stdin?.destroy();
    this.onclose?.();
    await this.exited;
    this.#child.stdout?.destroy();
  }

  async #read(): Promise<void> {
    const buffer = new ReadBuffer({ maxBufferSize: MAX_WIRE_BYTES });
    for await (const chunk of this.#child.stdout as Readable) {
      buffer.append(chunk);
      for (let message = next(buffer); message !== null && !this.#closed; message = next(buffer)) {
        if (message) this.onmessage?.(message);
        // The SDK drops progress that it meets in the same turn as the result, and a flood must not starve decisions.
        if (!message || "method" in message) await nextTurn();
      }
    }
  }
}

/** `undefined` for JSON that is no message, as a server that logs to its output writes. */
function next(buffer: ReadBuffer): JSONRPCMessage | null | undefined {
  try {
    return buffer.readMessage();
  } catch {
    return undefined;
  }
}
