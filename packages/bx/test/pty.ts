import { spawn } from "node:child_process";
import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";
import { expect, onTestFinished, vi } from "vitest";
import { shellWords } from "../src/run/shell-words.ts";
import { BX } from "./harness.ts";

export const COLUMNS = 60;

/** On a loaded machine any command may show some, and then wipe it. */
const WIPED_PROGRESS = /(\r[A-Z][^\r\n…]*…[^\r\n]*)+\r +\r/g;

export const bxLine = (...args) => shellWords([process.execPath, BX, ...args]);

/** A line of sh on a real pseudo-terminal, by way of util-linux's `script`. */
export function onTerminal(place, line) {
  const child = spawn("script", ["-qefc", `stty cols ${COLUMNS} rows 24; ${line}`, "/dev/null"], {
    cwd: place.workspace,
    env: { ...place.env, TERM: "xterm", SHELL: "/bin/sh" },
  });
  const done = once(child, "close").then(([code]) => code);
  onTestFinished(async () => {
    child.kill("SIGTERM");
    await done;
  });
  let raw = "";
  let read = 0;
  child.stdout.setEncoding("utf8").on("data", (text) => {
    raw += text;
  });
  const screen = () => stripVTControlCharacters(raw.replace(WIPED_PROGRESS, "")).replaceAll("\r", "");
  return {
    done,
    screen,
    raw: () => raw,
    type: (keys) => child.stdin.write(keys),
    /** Waits for `text` to follow what was last waited for. */
    async shows(text) {
      await vi.waitFor(() => expect(screen().slice(read)).toContain(text), { timeout: 20_000, interval: 10 });
      read = screen().indexOf(text, read) + text.length;
    },
  };
}
