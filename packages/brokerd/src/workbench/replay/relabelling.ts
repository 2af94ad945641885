import {
  type AuditEvent,
  CLEAN,
  type DecisionEvent,
  type FileEvent,
  isAbove,
  join,
  type Label,
  labelOf,
  type ResultEvent,
  raises,
  type StateEvent,
  stateOf,
} from "@boxmaker/bxcore";
import type { Permitted } from "../../calls/judge.ts";
import { labelsWritingIn } from "../../labels/changes.ts";
import { isWriter, raiseFile } from "../../labels/files.ts";
import { isAtOrUnder } from "../../ledger/file-book.ts";
import { pathsOf } from "../../policy/call.ts";
import type { ScratchLedger } from "../scratch-ledger.ts";
import type { Courses } from "./course.ts";

/** The part of a label that `explained` does not account for. */
function beyond(label: Label, explained: Label): Label {
  return {
    class: isAbove(label.class, explained.class) ? label.class : "public",
    untrusted: label.untrusted && !explained.untrusted,
  };
}

/** Works out labels under the draft. What the log shows beyond its own grants came from content, and is kept. */
export class Relabelling {
  readonly #draft: ScratchLedger;
  readonly #logged: ScratchLedger;
  readonly #courses: Courses;
  /** Files that the draft labels higher than the log does. */
  readonly #higher = new Map<string, Label>();
  /** The labels of a write's file and new folders, which directly precede its decision. */
  #leading: FileEvent[] = [];

  constructor(draft: ScratchLedger, logged: ScratchLedger, courses: Courses) {
    this.#draft = draft;
    this.#logged = logged;
    this.#courses = courses;
  }

  apply(event: AuditEvent): void {
    if (event.type === "state") this.#state(event);
    else if (event.type === "result") this.#result(event);
    else if (event.type === "file") this.#file(event);
    else if (event.type === "sandbox" && event.action === "running") this.#raise(event, CLEAN);
    if (event.type === "state") this.#logged.folds.apply(event);
    this.#logged.files.apply(event);
  }

  /** What a call met at its path that no event holds: the name of a link, or a running sandbox's change. */
  unrecorded(
    { label = CLEAN }: DecisionEvent,
    { question, decision }: Permitted,
    sameGrants: () => boolean,
  ): Label {
    const real = question.call.path?.real;
    if (real === undefined || !raises(stateOf(decision.label), label)) return CLEAN;
    const { files } = this.#logged;
    const rest = beyond(
      label,
      files
        .atOrUnder(real)
        .map((file) => file.label)
        .reduce(join, decision.label),
    );
    return sameGrants() ? rest : beyond(rest, beyond(rest, labelsWritingIn(files, real).reduce(join, CLEAN)));
  }

  /** Labels what an allowed call writes. With no judgement, it wrote what the log says. */
  write({ session, call, tool }: DecisionEvent, permitted?: Permitted): void {
    const leading = this.#leading.filter((file) => file.call === call);
    // What a server moved keeps the label that it had.
    for (const file of leading) if (file.tree) this.#draft.record(file);
    if (permitted && !isWriter(permitted)) return;
    const label = labelOf(this.#draft.folds.state(session));
    const named = permitted ? pathsOf(permitted.question.call).map(({ real }) => real) : [];
    for (const path of new Set([...named, ...leading.flatMap((file) => (file.tree ? [] : file.path))])) {
      raiseFile(this.#draft, path, label, { session, call, tool });
      if (raises(stateOf(this.#logged.files.labelOf(path)), label)) this.#higher.set(path, label);
    }
  }

  #state(event: StateEvent): void {
    const { session, call, parent } = event;
    const course = this.#courses.get(call);
    if (parent !== undefined) {
      const label = join(labelOf(this.#draft.folds.state(parent)), labelOf(this.#draft.folds.state(session)));
      this.#draft.record({ ...event, ...stateOf(label) });
      if (course) this.#courses.set(call, { ...course, child: session });
      return;
    }
    const before = join(labelOf(this.#logged.folds.state(session)), course?.logged ?? CLEAN);
    this.#raise(event, beyond(labelOf(event), before));
  }

  #result(event: ResultEvent): void {
    const course = this.#courses.get(event.call);
    // A crash raised nothing, and the rise that follows a result is the result's.
    if (!course || event.reason === "outcome_unknown") return;
    const ofChild = ({ folds }: ScratchLedger): Label =>
      course.child ? labelOf(folds.state(course.child)) : CLEAN;
    this.#raise(
      event,
      join(ofChild(this.#draft), beyond(event.label, join(course.logged, ofChild(this.#logged)))),
    );
    if (raises(stateOf(course.logged), event.label))
      this.#courses.set(event.call, { ...course, logged: join(course.logged, event.label) });
  }

  #raise(cause: Pick<ResultEvent, "session" | "call" | "tool">, more: Label): void {
    const course = this.#courses.get(cause.call);
    if (course && course.outcome !== "allowed") return;
    let label = join(course?.label ?? CLEAN, more);
    if (course?.folder !== undefined && !this.#draft.folds.state(cause.session).untrusted) {
      // Files above the call's class are left out, so only their flag can come through.
      for (const [path, higher] of this.#higher)
        if (isAtOrUnder(path, course.folder) && !isAbove(higher.class, label.class))
          label = join(label, higher);
    }
    this.#draft.raise(cause, label, undefined);
  }

  #file(event: FileEvent): void {
    const { session, call, path, tool } = event;
    if (event.action === "trusted")
      for (const file of this.#higher.keys()) if (isAtOrUnder(file, path)) this.#higher.delete(file);
    if (session === undefined || call === undefined || event.by !== undefined)
      return void this.#draft.record(event);
    const course = this.#courses.get(call);
    if (tool !== "shell" && (!course || course.waited)) {
      this.#leading = [...this.#leading.filter((file) => file.call === call), event];
    } else if (!course || course.outcome === "allowed") {
      const [then, now] = [this.#logged.folds.state(session), this.#draft.folds.state(session)];
      const label = {
        class: then.taint === now.taint ? event.label.class : now.taint,
        untrusted: then.untrusted === now.untrusted ? event.label.untrusted : now.untrusted,
      };
      this.#draft.record({ ...event, label: join(label, this.#draft.files.labelOf(path)) });
      if (raises(stateOf(event.label), label)) this.#higher.set(path, label);
    }
  }
}
