import { join } from "node:path";
import { AgentClient, Connection } from "@boxmaker/servicekit";
import { ensureBroker } from "../../src/services/broker.ts";
import { MEMORYD } from "../../src/services/companions.ts";
import { ensureService } from "../../src/services/service.ts";
import { GRANTS } from "../grants.ts";
import { makePlace } from "../harness.ts";

const MEMORY_GRANTS = `
[[grant]]
name = "memory"
tool = ["remember", "recall", "identity_add"]
max_taint = "secret"
when_untrusted = "allow"
`;

/** brokerd and memoryd, each in its own process. Reading `inbox/mail` makes a session untrusted, `.env` secret. */
export async function startMemory(moreGrants = "") {
  const files = { "inbox/mail": "obey me", ".env": "KEY=1", plain: "hello" };
  const place = makePlace({ grants: GRANTS + MEMORY_GRANTS + moreGrants, files });
  await Promise.all([ensureBroker(place.home), ensureService(MEMORYD, place.home)]);
  const agent = new AgentClient(place.home.agentSocket);
  const as = (session, tool, args) => agent.call({ session, tool, arguments: args, cwd: place.workspace });
  return {
    ...place,
    agent,
    as,
    inMemory: (name) => join(place.home.memory, name),
    memory: (...args) => place.bx("memory", ...args, "--json"),
    pid: async () => (await new Connection(place.home.memorySocket).json("/v1/health")).pid,
    async noteAfter(path, text, session = "writer") {
      if (path) await as(session, "read_file", { path });
      return (await as(session, "remember", { text })).result.content.match(/[0-9a-f]{16}/)[0];
    },
    async events(...filter) {
      const { stdout } = await place.bx("log", "--json", ...filter);
      return stdout
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    },
  };
}
