import type { Home } from "@boxmaker/servicekit";
import { WorkerLink } from "./link.ts";

/** Runs a real sandbox once. Throws `sandbox_unavailable`, with the cause and the fix. */
export async function probeSandbox(home: Home): Promise<void> {
  const link = await WorkerLink.start(home, { trial: true });
  await link.close();
}
