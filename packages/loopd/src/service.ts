import { AgentClient, type Home, prepareHome } from "@boxmaker/servicekit";
import { type Log, listen, lockFolder, type Service } from "@boxmaker/servicekit/service";
import { loopApi } from "./http/loop-api.ts";
import { Conversations } from "./sessions/conversations.ts";

export async function startLoopd(home: Home, log: Log): Promise<Service> {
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
  const running = parts.move();
  return { failed: new Promise(() => undefined), stop: () => running.disposeAsync() };
}
