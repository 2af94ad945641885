import { existsSync } from "node:fs";
import { printableJson, printableLine } from "@boxmaker/bxcore";
import { locateHome } from "@boxmaker/servicekit";
import type { Command } from "commander";
import { approvalOf, type SigningOptions } from "../approvals/approval.ts";
import { readRequest } from "../approvals/carried.ts";
import { type ApproverKey, createKey, fileNamed, homeKeys, noSuchKey, readKey } from "../approvals/keys.ts";
import { usageError } from "../exit.ts";
import { formatSigners } from "../terminal/gates.ts";
import { table } from "../terminal/layout.ts";
import { note, type OutputOptions, print, report } from "../terminal/output.ts";
import { formatRequest } from "../terminal/request.ts";
import { dataCommand } from "./data-command.ts";
import { withSigningOptions } from "./review-options.ts";

type PublicPart = Omit<ApproverKey, "secret">;

const publicPart = ({ name, key, file }: ApproverKey): PublicPart => ({ name, key, file });

export function addKey(program: Command): void {
  const key = program.command("key").description("make approvers' keys, or sign a request from elsewhere");
  dataCommand(key, "new", "make a key, and print its [[approver]] block")
    .argument("<name>", "the approver's name")
    .option("--out <file>", "where to keep it (default: keys/NAME.key in Boxmaker's home)")
    .action(create);
  dataCommand(key, "list", "list the keys in Boxmaker's home").action(list);
  dataCommand(key, "show", "print a key's [[approver]] block")
    .argument("<name|file>", "a name from bx key list, or a key's file")
    .action(show);
  withSigningOptions(dataCommand(key, "sign", "sign a request, and print a review for bx approve --signed"))
    .argument("<file>", "what bx requests ID --json printed")
    .action(sign);
}

function formatBlock({ name, key }: PublicPart): string {
  return `[[approver]]\nname = ${printableJson(name)}\nkey = "${key}"`;
}

function create(name: string, options: OutputOptions & { out?: string }): void {
  const made = publicPart(createKey(locateHome(), name, options.out));
  if (!options.json)
    note(`The private key is in ${printableLine(made.file)}. Paste this into a grants file:\n`);
  report(options, made, formatBlock);
}

function list(options: OutputOptions): void {
  report(options, homeKeys(locateHome()).map(publicPart), (keys) => {
    if (keys.length === 0) return "No keys yet. bx key new NAME makes one.";
    const rows = keys.map(({ name, key, file }) => [printableLine(name), key, printableLine(file)]);
    return table(["name", "public key", "file"], rows);
  });
}

function show(given: string, options: OutputOptions): void {
  const home = locateHome();
  const file = fileNamed(home, given) ?? (given.includes("/") || existsSync(given) ? given : undefined);
  if (file === undefined) throw noSuchKey(home, given);
  report(options, publicPart(readKey(file)), formatBlock);
}

async function sign(file: string, options: SigningOptions): Promise<void> {
  const view = await readRequest(file);
  const id = printableLine(view.id);
  const review = approvalOf(view, locateHome(), options);
  if (!review.signatures?.length)
    throw usageError(`request ${id} needs no signature from a key here; bx approve ${id} says what it needs`);
  note(`${formatRequest(view, process.stderr)}\n`);
  note(`Signed by ${formatSigners(review.signatures)}, for machine ${printableLine(view.machine)}.`);
  note(`If this is not the call that you mean to allow, give the review to nobody.`);
  note(`It counts once it is handed in there: bx approve ${id} --signed FILE`);
  print(printableJson(review));
}
