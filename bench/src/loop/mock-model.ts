import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Connection } from "@boxmaker/servicekit";
import type { Run } from "../rig/run.ts";
import { startServer } from "../rig/server.ts";

/** Starts the model in a process of its own, and returns its base URL. */
export async function startMockModel(run: Run): Promise<string> {
  const socket = join(run.folder(), "model.sock");
  const command = [process.execPath, fileURLToPath(import.meta.resolve("./mock-server.ts")), socket] as const;
  await startServer(run, { command, socket });
  return run.cleanUp.adopt(new Connection(socket), (connection) => connection.close()).json("/");
}
