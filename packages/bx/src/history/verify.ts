import { verifyLog } from "@boxmaker/brokerd";
import type { Home } from "@boxmaker/servicekit";
import { brokerStatus } from "../services/broker.ts";
import { count } from "../terminal/layout.ts";
import { note } from "../terminal/output.ts";

/** About a second's work for one core. */
const MANY_SEGMENTS = 50;

export interface KeptHead {
  readonly seq?: number;
  readonly sha256: string;
}

export type LogReport = Awaited<ReturnType<typeof verifyLog>>;

/** A running broker knows where the log ends, so its head shows a tail that was cut or rewritten. */
export async function verifyAgainstBroker(home: Home, kept: readonly KeptHead[] = []): Promise<LogReport> {
  const head = (await brokerStatus(home))?.head;
  return verifyLog(home, head && head.seq > 0 ? [...kept, head] : [...kept], (segments) => {
    if (segments >= MANY_SEGMENTS) note(`Checking ${count(segments, "segment")} of the log…`);
  });
}

export const DAMAGE_FIX = "restore it from a copy, or run bx audit repair; see docs/runbook.md#log-damaged";

export function describeDamage({ file, seq, why }: NonNullable<LogReport["damage"]>): string {
  return `${file}, event ${seq}: ${why}`;
}
