import { type VerifyOptions, verifyLog } from "@boxmaker/brokerd";
import type { Home } from "@boxmaker/servicekit";
import { brokerStatus } from "../services/broker.ts";
import { showProgress } from "../terminal/progress.ts";

export interface KeptHead {
  readonly seq?: number;
  readonly sha256: string;
}

export type LogReport = Awaited<ReturnType<typeof verifyLog>>;

/** A running broker knows where the log ends, so its head shows a tail that was cut or rewritten. */
export async function verifyAgainstBroker(
  home: Home,
  { heads = [], newest }: VerifyOptions = {},
): Promise<LogReport> {
  using progress = showProgress("Checking the log");
  const head = (await brokerStatus(home))?.head;
  return await verifyLog(home, {
    heads: head && head.seq > 0 ? [...heads, head] : heads,
    newest,
    progress: progress.advance,
  });
}

export const DAMAGE_FIX = "restore it from a copy, or run bx audit repair; see docs/runbook.md#log-damaged";

export function describeDamage({ file, seq, why }: NonNullable<LogReport["damage"]>): string {
  return `${file}, event ${seq}: ${why}`;
}
