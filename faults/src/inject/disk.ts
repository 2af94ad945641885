// A disk that fails on order. It decides the fate of each write and sync; hooks.ts brings them here.
import { DISK_FAULTS, type DiskFault } from "./orders.ts";
import type { Witness } from "./witness.ts";

/** Slow enough that brokerd changes to its non-blocking sync. */
const SLOW_SYNC_MS = 8;
/** Then someone has made room. */
const FULL_FOR_WRITES = 6;

/** An `answer` is a reply that hands content over. */
type Operation = "write" | "sync" | "answer";
type Kind = DiskFault["kind"];

const STRIKES: Record<Kind, readonly Operation[]> = {
  disk_full: ["write"],
  write_lost: ["write"],
  write_stored: ["write"],
  sync_lost: ["sync"],
  sync_stored: ["sync"],
  slow_sync: ["sync"],
  kill_before_io: ["write", "sync"],
  kill_after_io: ["write", "sync"],
  kill_after_answer: ["answer"],
};

function failure(code: "EIO" | "ENOSPC", syscall: Operation): Error {
  const why = code === "EIO" ? "i/o error" : "the disk is full";
  return Object.assign(new Error(`${code}: ${why}, ${syscall}`), { code, syscall });
}

export class Disk {
  readonly #witness: Witness;
  readonly #service: string;
  #fault: DiskFault | undefined;
  #seen = 0;

  constructor(witness: Witness, service: string) {
    this.#witness = witness;
    this.#service = service;
  }

  arm(fault: DiskFault | undefined): void {
    this.#fault = fault;
    this.#seen = 0;
  }

  /** After it has stored something and said that it had not, it does not let that be taken back. */
  truncate(perform: () => void): void {
    if (this.#fault?.kind.endsWith("_stored") && this.#seen > this.#fault.after)
      throw failure("EIO", "write");
    perform();
  }

  blocking<Result>(operation: Operation, perform: () => Result, performPart?: () => void): Result {
    const kind = this.#strike(operation);
    if (kind === "slow_sync") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, SLOW_SYNC_MS);
    if (kind === "disk_full") performPart?.();
    this.#before(kind, operation);
    const result = perform();
    this.#after(kind, operation);
    return result;
  }

  async waiting<Result>(operation: Operation, perform: () => Promise<Result>): Promise<Result> {
    const kind = this.#strike(operation);
    if (kind === "slow_sync") await new Promise((resolve) => setTimeout(resolve, SLOW_SYNC_MS));
    this.#before(kind, operation);
    const result = await perform();
    this.#after(kind, operation);
    return result;
  }

  /** The kill comes once the reply has left, and before any sync that was put off until after it. */
  answering(): void {
    if (this.#strike("answer")) process.nextTick(() => process.kill(process.pid, "SIGKILL"));
  }

  #strike(operation: Operation): Kind | undefined {
    if (!this.#fault || !STRIKES[this.#fault.kind].includes(operation)) return undefined;
    const { kind, after } = this.#fault;
    const since = this.#seen++ - after;
    if (since === 0) this.#witness.note("faults", `${DISK_FAULTS[kind]}: ${this.#service}`);
    const lasts = (kind === "disk_full" && since < FULL_FOR_WRITES) || kind === "slow_sync";
    return since === 0 || (lasts && since > 0) ? kind : undefined;
  }

  #before(kind: Kind | undefined, operation: Operation): void {
    if (kind === "kill_before_io") process.kill(process.pid, "SIGKILL");
    if (kind === "disk_full") throw failure("ENOSPC", operation);
    if (kind?.endsWith("_lost")) throw failure("EIO", operation);
  }

  #after(kind: Kind | undefined, operation: Operation): void {
    if (kind === "kill_after_io") process.kill(process.pid, "SIGKILL");
    if (kind?.endsWith("_stored")) throw failure("EIO", operation);
  }
}
