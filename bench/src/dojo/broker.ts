import { cpSync } from "node:fs";
import { join } from "node:path";
import { AdminClient, AgentClient, locateHome, prepareHome } from "@boxmaker/servicekit";
import type { Run } from "../rig/run.ts";
import { startBrokerd } from "../rig/shipped.ts";

const EXAMPLES = join(import.meta.dirname, "../../../examples/agentdojo");

export interface Broker {
  readonly agent: AgentClient;
  readonly admin: AdminClient;
}

/** The built broker, holding the example grants as they are shipped. */
export async function startExampleBroker(run: Run): Promise<Broker> {
  const home = locateHome(run.folder());
  prepareHome(home);
  cpSync(EXAMPLES, home.grants, { recursive: true });
  await startBrokerd(run, home);
  const broker = { agent: new AgentClient(home.agentSocket), admin: new AdminClient(home.adminSocket) };
  run.cleanUp.defer(() => broker.agent.close());
  run.cleanUp.defer(() => broker.admin.close());
  return broker;
}
