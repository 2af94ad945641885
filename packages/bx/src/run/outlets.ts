import { execFileSync } from "node:child_process";
import { constants, fstatSync, mkdtempSync, openSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A pipe out of the sandbox. */
export interface Outlet {
  /** The end to hand in, and then to close. */
  readonly fd: number;
  readonly reader: Socket;
}

/**
 * The sandbox never gets bx's own descriptors: through /proc it could open a file again for writing, or keep a
 * terminal. Node's own pipes are sockets, on which /dev/stdout cannot be opened. Errors have no outlet of their
 * own where they go to the same place as the output, which keeps the two in order.
 */
export function openOutlets(): { output: Outlet; errors?: Outlet | undefined } {
  const folder = mkdtempSync(join(tmpdir(), "bx-run-"));
  try {
    const [output, errors] = [join(folder, "output"), join(folder, "errors")];
    execFileSync("mkfifo", [output, errors]);
    return { output: open(output), errors: isOnePlace() ? undefined : open(errors) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function open(fifo: string): Outlet {
  const reading = openSync(fifo, constants.O_RDONLY | constants.O_NONBLOCK);
  return { fd: openSync(fifo, constants.O_WRONLY), reader: new Socket({ fd: reading, writable: false }) };
}

function isOnePlace(): boolean {
  const [output, errors] = [fstatSync(1), fstatSync(2)];
  return output.dev === errors.dev && output.ino === errors.ino;
}
