import { closeSync } from "node:fs";
import type { Duplex, Readable } from "node:stream";
import type { Launch } from "@boxmaker/bxcore";
import { Attachment } from "./attachment.ts";
import { inBackground } from "./foreground.ts";
import { Job } from "./job.ts";
import { Notes } from "./notes.ts";
import { openOutlets } from "./outlets.ts";
import { exitCodeFor, type Program, spawnLaunch } from "./program.ts";
import type { Ports } from "./publish.ts";
import { Screen } from "./screen.ts";
import { FD, supervisorScript } from "./supervisor.ts";

const terminalSize = (): string => `${process.stdout.rows ?? 0} ${process.stdout.columns ?? 0}`;

/** For Linux, where the sandbox is a session of its own: every byte and signal goes by way of this process. */
export function startRelayed(launch: Launch, argv: readonly string[], ports?: Ports): Program {
  const { stdin, stdout, stderr } = process;
  const screen = stdin.isTTY && stdout.isTTY ? new Screen() : undefined;
  const { output, errors } = openOutlets();
  const terminal = screen && { size: terminalSize(), takesErrors: stderr.isTTY };
  // Detached, since a signal from the keys would end bwrap, and all within it.
  const { child, exited } = spawnLaunch(launch, supervisorScript({ argv, terminal, relay: ports?.relay }), {
    stdio: ["ignore", output.fd, (errors ?? output).fd, "pipe", "pipe", "pipe", ports ? "pipe" : "ignore"],
    detached: true,
  });
  for (const outlet of [output, errors]) if (outlet) closeSync(outlet.fd);
  // A write fails once the other end has gone, which the exit reports.
  const channel = (fd: number): Duplex => (child.stdio[fd] as Duplex).on("error", () => {});
  ports?.serve(channel(FD.published));

  const notes = new Notes(stderr.isTTY ? screen : undefined);
  const attachment = new Attachment(channel(FD.input), screen);
  const kill = (): void => void child.kill("SIGKILL");
  let interruption: NodeJS.Signals | undefined;
  let suspension: Promise<void> | undefined;
  const job = new Job(channel(FD.job), channel(FD.orders), {
    interrupted(signal) {
      interruption = signal;
      kill();
    },
    async stopped(asked) {
      // With no person at the keys, a sandbox must not be able to stop its caller.
      if (asked || (screen && !inBackground())) suspension = suspend();
      await suspension;
    },
  });
  const resize = (): void => job.resize(terminalSize());
  if (screen) stdout.on("resize", resize);

  async function attach(): Promise<void> {
    // The terminal may have changed its size while the signal for that went to the shell.
    const attached = attachment.attach().then(() => screen && process.kill(process.pid, "SIGWINCH"));
    if (!inBackground()) await attached;
  }

  async function suspend(): Promise<void> {
    await attachment.detach();
    notes.flush();
    job.suspend(screen ? "job" : "process");
    await attach();
    if (screen && !inBackground()) stdout.write(screen.redo);
  }

  async function relay(): Promise<number> {
    try {
      await attach();
      const written = [carry(output.reader, stdout), errors && carry(errors.reader, stderr)];
      if (screen) {
        output.reader.on("data", (chunk: Buffer) => {
          screen.read(chunk);
          attachment.screenChanged();
          notes.offer();
        });
      }
      const [code] = await Promise.all([exited, ...written]);
      return interruption ? exitCodeFor(interruption) : code;
    } finally {
      job.close();
      await suspension;
      await attachment.detach();
      for (const stream of [stdin, ...child.stdio]) stream?.destroy();
      notes.flush();
    }
  }

  // A failure to start may come before `relay` waits for it.
  exited.catch(() => {});
  return { ended: relay(), tell: (note) => notes.add(note), kill };
}

/** Resolves when no writer is left. If the reader has gone, as `head` does, the program finds its pipe broken. */
function carry(from: Readable, to: NodeJS.WriteStream): Promise<void> {
  to.on("error", () => from.destroy());
  from.pipe(to, { end: false });
  return new Promise((resolve) => from.on("close", resolve));
}
