import { existsSync, rmSync } from "node:fs";
import type { Home } from "@boxmaker/servicekit";
import type { Core } from "../broker.ts";
import { closeHost } from "../gates/access.ts";
import { recordChanges } from "../labels/changes.ts";
import { EARLIER } from "./trail.ts";
import { setAsideBetween } from "./view/guard.ts";
import { namesIn, statOf } from "./view/paths.ts";
import type { Viewer } from "./view/viewer.ts";

const STAMP = ".ended";
/** The last of a sandbox's processes may go this long after the first. */
export const DYING_MS = 50;

/** The file that whoever outlives the broker makes when a sandbox has died. No sandbox can write there. */
export function stampOf(home: Home, sandbox: string): string {
  return `${home.run}/${sandbox}${STAMP}`;
}

export function movedNote(path: string): string {
  return `The broker stopped while a sandbox could write a protected file, so that file is now ${path}. Only the person may put it back.`;
}

/** Finishes for the sandboxes that a crash ended. Until then, what they changed is told by its time. */
export async function takeUpLeftovers(
  { home, ledger, policies }: Core,
  viewer: Viewer,
  onMoved: (path: string) => void,
): Promise<void> {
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
    const diedMs = (statOf(stampOf(home, sandbox.replace(EARLIER, "")))?.mtimeMs ?? Infinity) + DYING_MS;
    const moved = setAsideBetween(roots.writable, Date.parse(since), diedMs, view);
    for (const path of moved) onMoved(path);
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
  await ledger.synced();
  for (const name of namesIn(home.run))
    if (name.endsWith(STAMP)) rmSync(`${home.run}/${name}`, { force: true });
}
