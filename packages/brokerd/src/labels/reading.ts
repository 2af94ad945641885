import { type AuditEvent, CLEAN, join, type Label } from "@boxmaker/bxcore";
import { isAtOrUnder } from "../ledger/file-book.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { type PreparedCall, pathsOf } from "../policy/call.ts";
import { revealedBy } from "../policy/revealed.ts";
import { unrecordedLabel } from "./changes.ts";

/** The labels that one running call meets. It may read what is written under its paths in the meantime. */
export class Reading implements Disposable {
  readonly #ledger: Ledger;
  readonly #call: PreparedCall;
  readonly #known: Label;
  /** Paths that no sandbox had changed when they were asked about. */
  readonly #unchanged: string[] = [];
  #written = CLEAN;

  /** The session has `known` whatever is read. */
  constructor(ledger: Ledger, call: PreparedCall, known: Label) {
    this.#ledger = ledger;
    this.#call = call;
    this.#known = known;
    if (!call.path || call.tool === "shell") return;
    this.#unchanged.push(...pathsOf(call).map(({ real }) => real));
    ledger.on("recorded", this.#hear);
  }

  labelOf(path: string): Label {
    const { files } = this.#ledger;
    const unrecorded = unrecordedLabel(files, path, this.#known);
    if (unrecorded === CLEAN) this.#unchanged.push(path);
    return join(files.labelOf(path), unrecorded);
  }

  /** What was written while the call ran. */
  overlapping(): Label {
    const late = this.#unchanged.map((path) => unrecordedLabel(this.#ledger.files, path, this.#known));
    return revealedBy(this.#call.tool, late.reduce(join, this.#written));
  }

  [Symbol.dispose](): void {
    this.#ledger.off("recorded", this.#hear);
  }

  readonly #hear = (event: AuditEvent): void => {
    if (event.type !== "file") return;
    for (const { real } of pathsOf(this.#call))
      if (isAtOrUnder(event.path, real) || (event.tree && isAtOrUnder(real, event.path)))
        this.#written = join(this.#written, event.label);
  };
}
