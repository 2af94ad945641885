// Law 5 for files: what a session writes carries its label to whoever reads it.
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import {
  CLEAN,
  type FileEvent,
  join,
  type Label,
  labelOf,
  type Runner,
  raises,
  stateOf,
} from "@boxmaker/bxcore";
import type { Permitted } from "../calls/judge.ts";
import type { FileBook } from "../ledger/file-book.ts";
import type { Ledger, Recorder } from "../ledger/ledger.ts";
import { type PreparedCall, pathsOf } from "../policy/call.ts";
import { revealedBy } from "../policy/revealed.ts";
import { traitsOf } from "../policy/tool-traits.ts";
import { labelsWritingIn, unrecordedLabel } from "./changes.ts";

type Writer = Pick<FileEvent, "session" | "call" | "tool" | "by" | "tree">;

export function raiseFile(ledger: Recorder, path: string, label: Label, writer: Writer): void {
  const before = ledger.files.labelOf(path);
  if (!raises(stateOf(writer.tree ? ledger.files.leastUnder(path) : before), label)) return;
  ledger.record({ type: "file", action: "labelled", ...writer, path, label: join(before, label) });
}

/** A tool that we do not know counts as a writer where a grant scopes it by `paths`. */
export function isWriter({ question, decision }: Permitted): boolean {
  const { mayWrite, scope } = traitsOf(question.call.tool);
  return mayWrite && (scope === "paths" || decision.matched.some(({ source }) => source.paths));
}

/** Labels what an allowed call may write. Recorded before the decision, it is on disk before the write can start. */
export function labelWritten(ledger: Recorder, permitted: Permitted): void {
  labelMoved(ledger, permitted);
  const { intent, question, state } = permitted;
  const { path, tool } = question.call;
  if (!path || !isWriter(permitted)) return;
  const writer = { session: intent.session, call: intent.call, tool };
  for (const { real } of pathsOf(question.call)) {
    raiseFile(ledger, real, labelOf(state), writer);
    // The name of a new folder is the writer's text too.
    for (let folder = dirname(real); !existsSync(folder); folder = dirname(folder)) {
      raiseFile(ledger, folder, labelOf(state), writer);
    }
  }
}

/** What an MCP server moves or copies keeps its label, under any grant. */
function labelMoved(ledger: Recorder, { intent, question: { call }, decision }: Permitted): void {
  if (!call.served || !("source" in call.arguments && "destination" in call.arguments)) return;
  const stored = storedLabel(ledger.files, call, "broker");
  const label = decision.label.class === "secret" ? { ...stored, class: decision.label.class } : stored;
  const writer = { session: intent.session, call: intent.call, tool: call.tool };
  for (const { real: path } of pathsOf(call)) {
    const before = ledger.files.labelOf(path);
    if (raises(stateOf(before), label))
      ledger.record({
        type: "file",
        action: "labelled",
        ...writer,
        path,
        tree: true,
        label: join(before, label),
      });
  }
}

/**
 * What a call learns of the labels that writers left at its path. The broker's own tools ask for each file
 * under a folder as they reach it; a caller's cannot, so they take all of them.
 */
export function storedLabel(files: FileBook, call: PreparedCall, runner: Runner): Label {
  const { tool, path, served } = call;
  // A sandbox takes the labels of its mounts as it starts.
  if (!path || traitsOf(tool).reveals === "nothing" || tool === "shell") return CLEAN;
  const wholeFolder = served || (runner === "caller" && tool !== "read_file" && tool !== "edit_file");
  const labels = wholeFolder
    ? pathsOf(call).flatMap(({ real }) => [
        ...files.atOrUnder(real).map(({ label }) => label),
        ...labelsWritingIn(files, real),
      ])
    : [files.labelOf(path.real), unrecordedLabel(files, path.real)];
  return revealedBy(tool, labels.reduce(join, CLEAN));
}

/** Clears the labels at and under a real path, on the record. Returns those that it cleared. */
export function trustFiles(ledger: Ledger, path: string, by: string): FileEvent[] {
  const cleared = ledger.files.atOrUnder(path);
  if (cleared.length > 0) ledger.record({ type: "file", action: "trusted", path, label: CLEAN, by });
  return cleared;
}
