import { join } from "node:path";
import {
  CLASSES,
  CLEAN,
  type Class,
  IDENTITY,
  type Identity,
  MAX_BATCH_NOTES,
  NoteId,
  printableLine,
  raises,
  stateOf,
} from "@boxmaker/bxcore";
import { locateHome } from "@boxmaker/servicekit";
import { type Command, InvalidArgumentError, Option } from "commander";
import { usageError } from "../exit.ts";
import { connectMemory, listNotes } from "../memory/client.ts";
import { exportTo, printExport } from "../memory/export.ts";
import { formatIdentity, formatLabel, formatNote, formatNotes } from "../memory/format.ts";
import { importFrom } from "../memory/import.ts";
import { personName } from "../services/review.ts";
import { count } from "../terminal/layout.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";
import { dataCommand } from "./data-command.ts";

const LISTED_NOTES = 50;
const FOUND_NOTES = 20;

export function addMemory(program: Command): void {
  const memory = program.command("memory").description("look at and manage what agents remember");
  dataCommand(memory, "list", "list notes, the newest first")
    .option("--limit <count>", `show this many (${LISTED_NOTES}, or all with --json)`, readCount)
    .option("--session <name>", "only what this session wrote")
    .option("--untrusted", "only untrusted notes")
    .action(list);
  dataCommand(memory, "search", "find notes as recall would, raising no session")
    .argument("<words...>", "any text")
    .option("--limit <count>", `show this many, up to ${MAX_BATCH_NOTES}`, readCount, FOUND_NOTES)
    .action(search);
  dataCommand(memory, "show", "show a note, its label and the reads behind it")
    .argument("<id>", `a note, or "${IDENTITY}" for memory.md`)
    .action(show);
  dataCommand(memory, "forget", "delete notes for good, on the record")
    .argument("<ids...>", "notes, from bx memory list")
    .action(forget);
  dataCommand(memory, "trust", "mark notes that you have read as trusted, on the record")
    .argument("<ids...>", `notes, or "${IDENTITY}" to make memory.md private again`)
    .addOption(new Option("--class <class>", "set their class too").choices(CLASSES))
    .action(trust);
  dataCommand(memory, "export", "write every note with its label, as JSON Lines")
    .argument("[file]", "where to; without it they are printed")
    .action(exportNotes);
  dataCommand(memory, "import", "add the notes of an export, all or none, on the record")
    .argument("<file>", 'an export, or any file with one {"text": …} a line')
    .action(importNotes);
}

function readCount(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 1.");
}

function checked(ids: string[]): string[] {
  const wrong = ids.find((id) => !NoteId.safeParse(id).success);
  if (wrong === undefined) return ids;
  throw usageError(`"${wrong}" is not a note's id; bx memory list shows them`);
}

function describeIdentity(identity: Identity): string {
  return formatIdentity(identity, join(locateHome().memory, "memory.md"));
}

async function list(
  options: OutputOptions & { limit?: number; session?: string; untrusted?: true },
): Promise<void> {
  const { json, limit = json ? undefined : LISTED_NOTES, ...filter } = options;
  const { notes, more } = await listNotes(filter, limit);
  report(options, notes, () => {
    if (notes.length === 0) return "No notes. An agent writes them with the remember tool.";
    return formatNotes(notes) + (more ? "\nThere are older notes; --limit shows more." : "");
  });
}

async function search(words: string[], options: OutputOptions & { limit: number }): Promise<void> {
  const notes = await (await connectMemory()).ask("search", { query: words.join(" "), limit: options.limit });
  report(options, notes, () => (notes.length === 0 ? "No note matches." : formatNotes(notes)));
}

async function show(id: string, options: OutputOptions): Promise<void> {
  if (id === IDENTITY)
    return report(options, await (await connectMemory()).ask("identity", {}), describeIdentity);
  const ids = checked([id]);
  for (const note of await (await connectMemory()).ask("show", { ids })) report(options, note, formatNote);
}

async function forget(ids: string[], options: OutputOptions): Promise<void> {
  const message = { ids: checked(ids), by: personName() };
  const memory = await connectMemory();
  const reply = await withProgress("Rewriting the store", () => memory.ask("forget", message));
  report(options, reply, ({ forgotten }) => `Forgot ${count(forgotten.length, "note")}.`);
}

async function trust(ids: string[], options: OutputOptions & { class?: Class }): Promise<void> {
  const by = personName();
  if (ids.includes(IDENTITY)) {
    if (ids.length > 1 || options.class) throw usageError(`trust ${IDENTITY} takes no notes and no --class`);
    return report(options, await (await connectMemory()).ask("identity_trust", { by }), describeIdentity);
  }
  const message = { ids: checked(ids), class: options.class, by };
  const notes = await (await connectMemory()).ask("trust", message);
  report(options, notes, () => `Trusted ${count(notes.length, "note")}.\n${formatNotes(notes)}`);
}

async function exportNotes(given: string | undefined, options: OutputOptions): Promise<void> {
  if (given === undefined) return printExport();
  report(options, await exportTo(given), ({ file, count: notes, label }) => {
    return `Wrote ${count(notes, "note")} to ${printableLine(file)}, labelled ${formatLabel(label)}.`;
  });
}

async function importNotes(given: string, options: OutputOptions): Promise<void> {
  report(options, await importFrom(given), ({ added, raised, unchanged, file_label }) => {
    const tally = `Added ${count(added, "note")}; ${raised} took a stricter label, ${unchanged} unchanged.`;
    if (added === 0 || !raises(stateOf(CLEAN), file_label)) return tally;
    return `${tally}\nThe file is labelled ${formatLabel(file_label)}, so each new note is at least that.`;
  });
}
