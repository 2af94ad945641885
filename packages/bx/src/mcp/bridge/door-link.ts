import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { AgentClient } from "@boxmaker/servicekit";
import type { Link } from "./link.ts";

const RESEND_MS = 200;

/** The broker as a sandbox reaches it. The door fixes the session and chooses what is on offer. */
export function doorLink(url: string): Link {
  return {
    broker: new AgentClient(url),
    session: "sandbox",
    cwd: undefined,
    unansweredFolder: join(tmpdir(), "bx-unanswered"),
    howToStartOver: "start the agent again with bx run, under another --session",
    // Nothing in a sandbox can start a broker.
    revive: () => sleep(RESEND_MS),
  };
}
