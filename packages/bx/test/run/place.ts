import { readdirSync, readFileSync } from "node:fs";
import { vi } from "vitest";
import { makePlace } from "../harness.ts";

export const SHELL_GRANT = `
[[grant]]
name = "work"
tool = "shell"
paths = ["$WS"]
max_taint = "secret"
when_untrusted = "allow"
result = { class = "private", untrusted = false }
`;

export const makeWorkplace = (more = {}) => makePlace({ grants: SHELL_GRANT, ...more });

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 20 });

/** The live processes that have `text` in their command line. */
export function processesWith(text) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(text);
    } catch {
      return false;
    }
  });
}
