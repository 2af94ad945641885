import { once } from "node:events";
import { connect } from "node:net";
import { messageOf, printableLine } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import { note } from "../terminal/output.ts";

/** Never fails. If memoryd hangs or cannot start, it is the broker that says so, and on the record. */
export async function startMemorydIfDown(home: Home): Promise<void> {
  if (await isListening(home.memorySocket)) return;
  const { MEMORYD } = await import("../services/companions.ts");
  const { ensureService } = await import("../services/service.ts");
  await ensureService(MEMORYD, home).catch((error: unknown) => note(printableLine(messageOf(error))));
}

async function isListening(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, "connect");
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}
