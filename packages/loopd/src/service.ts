import { type Health, PROTOCOL_VERSION } from "@boxmaker/bxcore";
import { AgentClient, type Home, prepareHome } from "@boxmaker/servicekit";
import { type Hosting, type Log, listen, lockFolder, type Service } from "@boxmaker/servicekit/service";
import { loopApi } from "./http/loop-api.ts";
import { Conversations } from "./sessions/conversations.ts";

const PROBE_MS = 2000;

export async function startLoopd(home: Home, log: Log, { meter }: Hosting = {}): Promise<Service> {
  prepareHome(home);
  await using parts = new AsyncDisposableStack();
  parts.use(lockFolder(home.sessions, "loopd"));
  const broker = parts.adopt(new AgentClient(home.agentSocket), (client) => client.close());
  const conversations = new Conversations({ home, broker, log });
  const listener = parts.use(await listen(loopApi(conversations, log), home.loopSocket));
  parts.use(conversations);
  // The socket goes before the followers are let go, so that they can tell a stop from a crash.
  parts.defer(listener.refuseNew);
  conversations.resumeAll();
  meter?.gauge("turns_running", "Turns under way, waiting ones included", () => conversations.running);
  const unready = (): Promise<string[]> =>
    broker.json<Health>("/v1/health", undefined, PROBE_MS).then(
      ({ protocol }) => (protocol === PROTOCOL_VERSION ? [] : ["protocol_mismatch"]),
      () => ["brokerd"],
    );
  const running = parts.move();
  return { failed: new Promise(() => undefined), unready, stop: () => running.disposeAsync() };
}
