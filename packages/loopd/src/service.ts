import { type Home, prepareHome } from "@boxmaker/servicekit";
import { createApi, type Log, listen, lockFolder, type Service } from "@boxmaker/servicekit/service";

export async function startLoopd(home: Home, log: Log): Promise<Service> {
  prepareHome(home);
  await using parts = new AsyncDisposableStack();
  parts.use(lockFolder(home.sessions, "loopd"));
  parts.use(await listen(createApi("loopd", log), home.loopSocket));
  const running = parts.move();
  return { failed: new Promise(() => undefined), stop: () => running.disposeAsync() };
}
