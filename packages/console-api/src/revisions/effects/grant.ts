import { CLASSES, type Grant, MODES } from "@boxmaker/bxcore";
import { byItems, byOrder, type Judgement, mayWiden, NARROWS, SAME, widens, widest } from "./effect.ts";
import { judgeDeadline, judgeQuorum } from "./gate.ts";
import { type Answer, nameCovers, REACHES, toolCovers } from "./reach.ts";

/** Past this many tools and hosts in a file, any two of its grants are taken to overlap. */
const MAX_COMPARED_PATTERNS = 1000;
const READERS = ["read_file", "search"];
const PATH_TOOLS = [...READERS, "list_dir", "write_file", "edit_file", "shell"];
/** The keys that settle what a sandbox mounts and masks. */
const MOUNT_KEYS = ["tool", "mode", "paths", "result", "expires"];

const reads = ({ tool }: Grant): boolean => tool.some((name) => READERS.includes(name));

function judgeLabel({ result: before }: Grant, { result: after }: Grant): Judgement {
  return widest([
    byOrder(CLASSES, before?.class, after?.class, "its results get a lower class"),
    byOrder([false, true], before?.untrusted, after?.untrusted, "its results count as trusted"),
  ]);
}

const TERMS: Record<string, (before: Grant, after: Grant) => Judgement> = {
  mode: (before, after) =>
    byOrder(
      MODES,
      before.mode,
      after.mode,
      after.mode === "ask" ? "a person can allow it" : "nobody is asked",
    ),
  max_taint: (before, after) =>
    byOrder(CLASSES.toReversed(), before.max_taint, after.max_taint, "it serves sessions of a higher class"),
  when_untrusted: (before, after) =>
    byOrder(MODES, before.when_untrusted, after.when_untrusted, "an untrusted session can do more"),
  result: judgeLabel,
  // Every named argument must be vouched for, so a shorter list is easier to meet.
  vouch: (_, after) => (after.vouch?.length ? widens("other calls can skip the taint gate") : NARROWS),
  contacts: (before, after) => byItems(before.contacts, after.contacts, "more contacts skip the taint gate"),
  show: (before, after) => byItems(before.show, after.show, "more arguments leave the machine"),
  quorum: (before, after) => judgeQuorum(before.quorum, after.quorum),
  taint_quorum: (before, after) =>
    judgeQuorum(before.taint_quorum ?? before.quorum, after.taint_quorum ?? after.quorum),
  separate_approvers: (before, after) =>
    byOrder(
      [false, true],
      before.separate_approvers ?? false,
      after.separate_approvers ?? false,
      "one person can count on both gates",
    ),
  deadline: (before, after) => judgeDeadline(before.deadline, after.deadline),
};

/** Whether `other` may allow a call of `grant`'s on laxer terms, once `grant` no longer binds it. */
function undercuts(other: Grant, grant: Grant): boolean {
  if (other.mode === "deny" || other.name === grant.name) return false;
  if (reads(grant) && other.tool.some((tool) => PATH_TOOLS.includes(tool) && !grant.tool.includes(tool)))
    return true;
  const meet = <Item>(some: Item[], more: Item[], covers: (wide: Item, item: Item) => boolean): boolean =>
    some.some((one) => more.some((another) => covers(one, another) || covers(another, one)));
  if (!meet(grant.tool, other.tool, toolCovers)) return false;
  if (grant.hosts && other.hosts && !meet(grant.hosts, other.hosts, nameCovers)) return false;
  const laxer = ["widens", "may_widen"].includes(judgeLabel(grant, other).effect);
  return laxer || grant.taint_quorum !== undefined || grant.deadline !== undefined;
}

const surely = (answer: Answer, why: string): Judgement => (answer === "yes" ? widens : mayWiden)(why);

/** Judges changes to grants, given all that will stand afterwards. */
export class GrantJudge {
  readonly #staying: readonly Grant[];
  readonly #tooMany: boolean;

  constructor(staying: readonly Grant[]) {
    this.#staying = staying;
    this.#tooMany =
      staying.reduce((sum, { tool, hosts = [] }) => sum + tool.length + hosts.length, 0) >
      MAX_COMPARED_PATTERNS;
  }

  added({ mode }: Grant): Judgement {
    if (mode === "deny") return NARROWS;
    return widens(mode === "ask" ? "it allows calls once a person approves" : "it allows calls");
  }

  removed(grant: Grant): Judgement {
    return this.#letGo(grant, "yes");
  }

  changed(key: string, before: Grant, after: Grant): Judgement {
    const reaches = REACHES[key];
    if (!reaches) {
      if (after.mode === "deny" && key !== "mode") return SAME;
      return TERMS[key]?.(before, after) ?? mayWiden("its effect is not known");
    }
    const [gained, lost] = [reaches(after, before), reaches(before, after)];
    const gain = key === "expires" ? "it lasts longer" : "it covers calls that it did not";
    const doubt = "it covers more if a pattern, link or address leads outside the old scope";
    return widest([
      gained === "no"
        ? SAME
        : after.mode === "deny"
          ? NARROWS
          : surely(gained, gained === "yes" ? gain : doubt),
      lost === "no" ? SAME : this.#letGo(before, lost),
    ]);
  }

  /** Without a key: for the whole grant. */
  waitsForNextRun(grant: Grant, key?: string): boolean {
    return (reads(grant) || grant.tool.includes("shell")) && (key === undefined || MOUNT_KEYS.includes(key));
  }

  /** Every matching grant binds a call, so even an allow can be what holds it back. */
  #letGo(grant: Grant, answer: Answer): Judgement {
    if (grant.mode === "deny") return surely(answer, "calls that it denied are left to other grants");
    if (grant.mode === "ask") return mayWiden("another grant may allow what it asked about");
    return this.#tooMany || this.#staying.some((other) => undercuts(other, grant))
      ? mayWiden("another grant may allow the same calls with a laxer label or gate")
      : NARROWS;
  }
}
