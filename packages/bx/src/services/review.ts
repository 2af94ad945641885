import { userInfo } from "node:os";
import type { Gate, RequestView, ReviewMessage } from "@boxmaker/bxcore";
import { waitsOnConsole } from "../approvals/standing.ts";

export function openGates({ gates, approved }: RequestView): Gate[] {
  return gates.filter((gate) => !approved.includes(gate));
}

/** The open gates that only the team's console can pass. */
export function consoleGates(view: RequestView): Gate[] {
  return openGates(view).filter((gate) => waitsOnConsole(view, gate));
}

export function isForConsoleAlone(view: RequestView): boolean {
  return openGates(view).length > 0 && consoleGates(view).length === openGates(view).length;
}

/** A review, short of its verdict, of the version that was shown and of each gate that is still open. */
export function reviewOf(view: RequestView): Omit<ReviewMessage, "verdict"> {
  return { request: view.id, version: view.version, gates: openGates(view), by: personName() };
}

export function personName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run as a user that has no name.
    return `uid ${process.getuid?.()}`;
  }
}
