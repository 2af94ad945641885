import {
  type AuditEvent,
  type Draft,
  IDENTITY,
  type IdentityReply,
  MEMORY_MESSAGES,
  type MemoryMessages,
  type MemoryRequest,
  SessionName,
} from "@boxmaker/bxcore";
import { memoryRoute } from "@boxmaker/servicekit";
import { type Api, readMessage } from "@boxmaker/servicekit/service";
import { z } from "zod";
import type { Broker } from "../broker.ts";
import { askMemory } from "../tools/memory-link.ts";

const IdentityMessage = z.strictObject({ session: SessionName });

type Change = Omit<Draft<Extract<AuditEvent, { type: "memory" }>>, "type">;

/** It needs no grant: a person wrote the identity for every session, and reading it can only raise one. */
export function addIdentityRoute(api: Api, { home, ledger }: Broker): void {
  api.post("/v1/identity", async (c) => {
    const { session } = await readMessage(c, IdentityMessage);
    const { text, label } = await askMemory(home, "identity", {});
    ledger.raise({ session, call: "#identity", tool: "identity" }, label, "memory.md");
    const reply: IdentityReply = { text, state: ledger.folds.state(session) };
    return c.json(await ledger.whenSynced(reply));
  });
}

/** What a person may ask of memoryd. A change is in the log, and synced, before memoryd hears of it. */
export function addMemoryAdminRoutes(api: Api, { home, ledger }: Broker): void {
  function passOn<Name extends MemoryRequest>(
    name: Name,
    changeOf?: (message: MemoryMessages[Name]) => Promise<Change>,
  ): void {
    api.post(memoryRoute(name), async (c) => {
      const message = await readMessage(c, MEMORY_MESSAGES[name]);
      if (changeOf) {
        ledger.record({ type: "memory", ...(await changeOf(message)) });
        await ledger.synced();
      }
      return Response.json(await askMemory(home, name, message));
    });
  }

  /** Looks first, so that a mistyped id or a memoryd that is down leaves no record of a change. */
  async function existing(ids: string[]): Promise<Pick<Change, "notes" | "count">> {
    const notes = (await askMemory(home, "show", { ids })).map(({ id }) => id);
    return { notes, count: notes.length };
  }

  for (const name of ["list", "search", "show", "identity", "stage"] as const) passOn(name);
  passOn("forget", async ({ ids, by }) => ({ action: "forget", ...(await existing(ids)), by }));
  passOn("trust", async ({ ids, by }) => ({ action: "trust", ...(await existing(ids)), by }));
  passOn("import", async ({ count, by }) => ({ action: "import", count, by }));
  passOn("identity_trust", async ({ by }) => {
    await askMemory(home, "identity", {});
    return { action: "trust", notes: [IDENTITY], count: 1, by };
  });
}
