import { repairLog } from "@boxmaker/brokerd";
import { printableLine } from "@boxmaker/bxcore";
import { type Home, locateHome } from "@boxmaker/servicekit";
import type { Command } from "commander";
import { EXIT, usageError } from "../exit.ts";
import {
  DAMAGE_FIX,
  describeDamage,
  type KeptHead,
  type LogReport,
  verifyAgainstBroker,
} from "../history/verify.ts";
import { brokerStatus, ensureBroker, stopBroker } from "../services/broker.ts";
import { paint } from "../terminal/colour.ts";
import { count, fields } from "../terminal/layout.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";
import { dataCommand } from "./data-command.ts";

export function addAudit(program: Command): void {
  const audit = program.command("audit").description("verify the log's chain, or repair a damaged log");
  dataCommand(audit, "verify", "check every line of the log against the one before")
    .option("--head <[seq:]hash>", "a head kept elsewhere that the log must hold; may be repeated", addHead)
    .action(verify);
  dataCommand(audit, "repair", "set damage aside and make every session secret and untrusted").action(repair);
}

function addHead(text: string, earlier: KeptHead[] = []): KeptHead[] {
  const [, seq, hash] = /^(?:(\d{1,15}):)?([0-9a-f]{64})$/i.exec(text) ?? [];
  if (!hash) throw usageError(`--head "${text}" is not HASH or SEQ:HASH; copy one from bx audit verify`);
  return [...earlier, { seq: seq === undefined ? undefined : Number(seq), sha256: hash.toLowerCase() }];
}

async function verify(options: OutputOptions & { head?: KeptHead[] }): Promise<void> {
  const log = await verifyAgainstBroker(locateHome(), { heads: options.head });
  if (log.damage) process.exitCode = EXIT.failed;
  report(options, { ok: !log.damage, ...log }, () => formatVerified(log, options.head !== undefined));
}

function formatVerified({ events, segments, head, tornBytes, damage }: LogReport, anchored: boolean): string {
  if (damage) {
    return `The log is ${paint("red", "damaged")}.\n${fields([
      ["where", printableLine(describeDamage(damage))],
      ["fix", DAMAGE_FIX],
    ])}`;
  }
  if (events === 0 && tornBytes === 0) return "The log is empty: nothing has been recorded yet.";
  const facts = fields([
    ["checked", `${count(events, "event")} in ${count(segments, "segment")}`],
    ["head", `${head.seq}:${head.sha256}`],
    [
      "torn tail",
      tornBytes > 0 ? `${count(tornBytes, "byte")}, which the broker sets aside as it starts` : undefined,
    ],
  ]);
  const closing = anchored
    ? "It holds the head that you gave."
    : paint("dim", "Keep the head elsewhere: with --head it shows a log that was rewritten or cut short.");
  return `The log is ${paint("green", "intact")}.\n${facts}\n${closing}`;
}

function repairWithProgress(home: Home): ReturnType<typeof repairLog> {
  const steps = { checking: "Checking the log", salvaging: "Gathering what the log still tells" };
  return withProgress(steps.checking, ({ advance }) =>
    repairLog(home, (fraction, step) => advance(fraction, steps[step])),
  );
}

async function repair(options: OutputOptions): Promise<void> {
  const home = locateHome();
  const broker = await brokerStatus(home);
  // Stopping a sound broker would abort its running calls for nothing.
  const sound = broker && !broker.fault && !(await verifyAgainstBroker(home)).damage;
  if (broker && !sound) await stopBroker(home);
  const repaired = sound ? undefined : await repairWithProgress(home);
  if (broker) await ensureBroker(home);
  report(options, { repaired: repaired !== undefined, ...repaired }, () => {
    if (!repaired) return "The chain on disk is unbroken, so nothing was changed.";
    return `The log is ${paint("green", "repaired")}, and records that it was.\n${fields([
      ["set aside", `${count(repaired.bytes, "byte")}, kept in ${printableLine(repaired.keptIn)}`],
      ["sessions", `${repaired.sessions} made secret and untrusted, since what they read is in doubt`],
    ])}`;
  });
}
