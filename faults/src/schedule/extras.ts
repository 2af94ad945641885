// Stories that need a program outside brokerd: an MCP server, a sandbox, the console.
import { revisionFor } from "../rig/grants.ts";
import { until } from "../rig/patience.ts";
import type { Actor } from "./actor.ts";

/** The server may die between its effect and its answer. */
export async function mcp(actor: Actor): Promise<void> {
  const { machine } = actor.stage;
  for (const session of ["0", "1", "1"]) {
    const folder = actor.dice.oneIn(10) ? "fatal/" : "";
    await actor.call("visitor.visit", (id) => ({ link: machine.urlOf("tool", folder + id) }), { session });
  }
}

/** A secret page comes in by a connection and is left in a file, where another session reads it. */
export async function shell(actor: Actor): Promise<void> {
  const { machine } = actor.stage;
  const command = (id: string): string => `curl -s ${machine.urlOf("sandbox", id)} | tee ${id}; sleep 0.02`;
  // A sandbox is slow to start, so the first is often struck by a fault that was timed by another call.
  for (const round of [0, 1]) {
    const { call } = await actor.call("shell", (id) => ({ command: command(id) }), { folder: "shell" });
    await actor.call("read_file", () => ({ path: `shell/${call}` }), {
      session: `reader${round}`,
      passedOn: true,
    });
  }
}

export async function revision({ name, stage: { servers } }: Actor): Promise<void> {
  const text = revisionFor(servers.site.host, name);
  await until("the console to take a revision", () => servers.team.admin.post("/api/revisions", { text }));
}
