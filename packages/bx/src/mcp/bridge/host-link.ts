import { hash } from "node:crypto";
import { join } from "node:path";
import { MEMORY_TOOLS } from "@boxmaker/bxcore";
import { AgentClient, locateHome, prepareHome } from "@boxmaker/servicekit";
import { startMemorydIfDown } from "../../memory/start.ts";
import { shellWords } from "../../run/shell-words.ts";
import { ensureBroker } from "../../services/broker.ts";
import { folderSession } from "../folder-session.ts";
import type { Link } from "./link.ts";

/** The broker of this home, as the named session or the working folder's. */
export function hostLink(named: string | undefined): Link {
  const home = locateHome();
  prepareHome(home);
  const cwd = process.cwd();
  const session = named ?? folderSession(home, cwd);
  let starting: Promise<void> | undefined;
  return {
    broker: new AgentClient(home.agentSocket),
    session,
    cwd,
    unansweredFolder: join(home.root, "bridge", "unanswered", hash("sha256", session)),
    howToStartOver: named
      ? "give bx mcp another --session in the client's settings"
      : `run \`${shellWords(["bx", "mcp", "new", cwd])}\` and restart the client`,
    revive() {
      starting ??= ensureBroker(home).finally(() => {
        starting = undefined;
      });
      return starting;
    },
    async prepare(tool) {
      if (MEMORY_TOOLS.some((name) => name === tool)) await startMemorydIfDown(home);
    },
  };
}
