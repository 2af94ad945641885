import { errnoOf, messageOf } from "@boxmaker/bxcore";
import { type Home, prepareHome } from "@boxmaker/servicekit";
import { type Log, listen, lockFolder, type Service } from "@boxmaker/servicekit/service";
import { memoryApi } from "./api.ts";
import { IdentityFile } from "./identity.ts";
import { Keeper } from "./notes/keeper.ts";

export async function startMemoryd(home: Home, log: Log): Promise<Service> {
  prepareHome(home);
  await using parts = new AsyncDisposableStack();
  parts.use(lockFolder(home.memory, "memoryd"));
  const keeper = parts.use(new Keeper(home.memory));
  try {
    // Checking a large store takes a while, which the first call should not have to wait for.
    keeper.use(() => undefined);
  } catch (error) {
    // It serves all the same: each call is told of the damage, and the identity does not depend on the store.
    log.error({ code: errnoOf(error) }, messageOf(error));
  }
  parts.use(await listen(memoryApi(keeper, new IdentityFile(home.memory), log), home.memorySocket));
  async function unready(): Promise<string[]> {
    // It throws the code of what is wrong with the store.
    return keeper.use(() => []);
  }
  const running = parts.move();
  return { failed: new Promise(() => undefined), unready, stop: () => running.disposeAsync() };
}
