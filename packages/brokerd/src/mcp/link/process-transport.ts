import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { BoxError, MAX_MESSAGE_BYTES, messageOf } from "@boxmaker/bxcore";
import { type JSONRPCMessage, serializeMessage, type Transport } from "@modelcontextprotocol/client";
import { readMessages } from "./line-reader.ts";

const KEPT_ERROR_CHARS = 2000;
/** After a read this large, its standard error is left alone for a moment. */
const ERROR_FLOOD_CHARS = 16 * 1024;
const ERROR_REST_MS = 2;
const MAX_UNREAD_CHARS = 2 * MAX_MESSAGE_BYTES;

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
      if (text.length < ERROR_FLOOD_CHARS) return;
      this.stderr.pause();
      setTimeout(() => this.stderr.resume(), ERROR_REST_MS);
    });
  }

  /** How it ended, if it has, with the last of what it wrote to its standard error. */
  get ending(): string | undefined {
    return this.#ending && [this.#ending, this.#errors.trim()].filter(Boolean).join(": ");
  }

  async start(): Promise<void> {
    void readMessages(this.#child.stdout as Readable, (message) => {
      if (!this.#closed) this.onmessage?.(message);
      return !this.#closed;
    })
      .catch((error: unknown) => {
        if (!this.#closed) this.#ending ??= `its output could not be read (${messageOf(error)})`;
      })
      .then(() => this.close());
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if ((this.#child.stdin?.writableLength ?? 0) > MAX_UNREAD_CHARS)
      throw new BoxError("server_unavailable", "it does not read its input");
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
}
