import { printableLine, type SwitchEvent } from "@boxmaker/bxcore";
import { formatMoment } from "./time.ts";

/** What a stop or a resume covers. */
export function formatScope(session: string | undefined): string {
  return session === undefined ? "everything" : `session ${printableLine(session)}`;
}

export function formatStop({ session, by, time }: SwitchEvent): string {
  return `${formatScope(session)}, by ${printableLine(by)} at ${formatMoment(time)}`;
}

export function resumeCommand(session: string | undefined): string {
  return session === undefined ? "bx resume" : `bx resume --session ${printableLine(session)}`;
}

export function formatStops(stops: readonly SwitchEvent[]): string[] {
  return stops.map((stop) => `${formatStop(stop)}; ${resumeCommand(stop.session)} lifts it`);
}
