import {
  MEMORY_MESSAGES,
  type MemoryMessages,
  type MemoryReplies,
  type MemoryRequest,
} from "@boxmaker/bxcore";
import { memoryRoute } from "@boxmaker/servicekit";
import { type Api, createApi, type Log, readMessage } from "@boxmaker/servicekit/service";
import type { IdentityFile } from "./identity.ts";
import { Imports } from "./notes/imports.ts";
import type { Keeper } from "./notes/keeper.ts";
import { forget, list, remember, show, trust } from "./notes/notes.ts";
import { recall } from "./search/recall.ts";

type Handlers = { [Name in MemoryRequest]: (message: MemoryMessages[Name]) => MemoryReplies[Name] };

/** `memory.sock`. Every handler is synchronous, so none sees another's work half done. */
export function memoryApi(keeper: Keeper, identity: IdentityFile, log: Log): Api {
  const imports = new Imports();
  const handlers: Handlers = {
    remember: (message) => keeper.use((store) => remember(store, message)),
    recall: (message) => keeper.read((store) => recall(store, message)),
    identity: () => identity.read(),
    identity_add({ text, label }) {
      identity.add(text, label);
      return { added: true };
    },
    identity_trust: () => identity.trust(),
    list: (message) => keeper.read((store) => list(store, message)),
    search: (message) =>
      keeper.read((store) => {
        const ids = recall(store, { ...message, trusted_only: false }).notes.map(({ id }) => id);
        return show(store, ids);
      }),
    show: ({ ids }) => keeper.read((store) => show(store, ids)),
    forget: ({ ids }) => keeper.use((store) => forget(store, ids)),
    trust: (message) => keeper.use((store) => trust(store, message)),
    stage: (message) => keeper.read(() => imports.stage(message)),
    import: (message) => keeper.use((store) => imports.commit(store, message)),
  };
  const api = createApi("memoryd", log);
  function serve<Name extends MemoryRequest>(name: Name): void {
    api.post(memoryRoute(name), async (c) =>
      c.json<object>(handlers[name](await readMessage(c, MEMORY_MESSAGES[name]))),
    );
  }
  for (const name of Object.keys(handlers) as MemoryRequest[]) serve(name);
  return api;
}
