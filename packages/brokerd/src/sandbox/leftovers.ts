import { existsSync } from "node:fs";
import type { Core } from "../broker.ts";
import { closeHost } from "../gates/access.ts";
import { recordChanges } from "../labels/changes.ts";
import { setAsideSince } from "./view/guard.ts";
import type { Viewer } from "./view/viewer.ts";

/** Finishes for the sandboxes that a crash ended. Until then, what they changed is told by its time. */
export async function takeUpLeftovers({ ledger, policies }: Core, viewer: Viewer): Promise<void> {
  for (const access of ledger.folds.access.begun()) closeHost(ledger, access, "used");
  for (const writing of [...ledger.files.writing.values()]) {
    const { session, call, tool, sandbox, writable, label, since } = writing.event;
    // The last is its own home, from which nothing runs outside.
    const roots = { writable: writable.slice(0, -1).filter(existsSync), readable: [] };
    const view = await viewer.look({
      policy: await policies.current(),
      roots,
      class: "secret",
      stored: [],
      guarding: true,
    });
    const moved = setAsideSince(roots.writable, Date.parse(since), view);
    await recordChanges(ledger, writing);
    const set_aside = moved.length > 0 ? moved : undefined;
    ledger.record({
      type: "sandbox",
      session,
      call,
      tool,
      action: "ended",
      sandbox,
      writable,
      label,
      since: new Date().toISOString(),
      set_aside,
    });
  }
}
