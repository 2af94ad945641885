import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Duplex } from "node:stream";

/**
 * A process of its own puts the terminal back, so that this happens after `kill -9` too. Node's raw mode
 * would not do in any case: it goes on adding a carriage return to each line feed.
 */
const KEEPER = `
trap '' INT TERM HUP QUIT
saved=$(stty -g) && stty raw -echo || exit
echo >&3
while IFS= read -r line <&3; do parting=$line; done
printf %s "$parting"
stty "$saved"`;

export interface RawMode {
  /** Sets what is written to the terminal on leaving. */
  partWith(sequences: string): void;
  leave(): Promise<void>;
}

export async function enterRawMode(): Promise<RawMode> {
  const keeper = spawn("/bin/sh", ["-c", KEEPER], { stdio: [0, 1, "ignore", "pipe"] });
  const line = keeper.stdio[3] as Duplex;
  // It fails only once the terminal is gone, and then there is nothing to put back.
  line.on("error", () => {});
  const gone = once(keeper, "exit");
  await Promise.race([once(line, "data"), gone]);
  let parting = "";
  return {
    partWith(sequences) {
      if (sequences !== parting) line.write(`${sequences}\n`);
      parting = sequences;
    },
    async leave() {
      line.end();
      await gone;
    },
  };
}
