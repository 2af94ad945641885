// What a change to a grants file means. Pure. Where it cannot tell, it says that access may widen.
import type { Approver, GrantsFile } from "@boxmaker/bxcore";
import { z } from "zod";
import { capJudge } from "./effects/cap.ts";
import { byItems, EFFECTS, type Judgement, NARROWS, widens, widest } from "./effects/effect.ts";
import { GrantJudge } from "./effects/grant.ts";
import { spell } from "./spell.ts";

const marks = {
  effect: z.enum(EFFECTS),
  why: z.string(),
  next_run: z
    .boolean()
    .describe("A running sandbox keeps its mounts until its next run; all else holds at once"),
};
const KeyChange = z.object({
  key: z.string(),
  before: z.array(z.string()),
  after: z.array(z.string()),
  ...marks,
});
export const EntryChange = z.object({
  kind: z.enum(["grant", "cap", "contacts", "approver"]),
  name: z.string(),
  change: z.enum(["added", "removed", "changed"]),
  keys: z.array(KeyChange).describe("Those of an added or removed entry carry the entry's marks"),
  ...marks,
});
type EntryChange = z.infer<typeof EntryChange>;

interface Judge<Entry> {
  added(entry: Entry): Judgement;
  removed(entry: Entry): Judgement;
  changed(key: string, before: Entry, after: Entry): Judgement;
  waitsForNextRun?(entry: Entry, key?: string): boolean;
}
type Named = { readonly name: string; readonly [key: string]: unknown };

const contactsJudge: Judge<GrantsFile["contacts"][number]> = {
  added: () => widens("its entries can skip the taint gate"),
  removed: () => NARROWS,
  changed: (_, before, after) => byItems(before.entries, after.entries, "more entries skip the taint gate"),
};

/** Only a local file has these. */
const approverJudge: Judge<Approver> = {
  added: () => widens("a quorum that names them accepts this key"),
  removed: () => NARROWS,
  changed: () => widens("another key can approve"),
};

function differingKeys(before?: Named, after?: Named): { key: string; before: string[]; after: string[] }[] {
  return Object.keys({ ...before, ...after })
    .filter((key) => key !== "name")
    .map((key) => ({ key, before: spell(key, before?.[key]), after: spell(key, after?.[key]) }))
    .filter((key) => JSON.stringify(key.before) !== JSON.stringify(key.after));
}

function compare<Entry extends Named>(
  kind: EntryChange["kind"],
  olds: readonly Entry[],
  news: readonly Entry[],
  judge: Judge<Entry>,
): EntryChange[] {
  const waits = (entry: Entry, key?: string): boolean => judge.waitsForNextRun?.(entry, key) ?? false;
  const whole = (change: "added" | "removed", entry: Entry): EntryChange => {
    const marked = { ...judge[change](entry), next_run: waits(entry) };
    const keys = change === "added" ? differingKeys(undefined, entry) : differingKeys(entry);
    return { kind, name: entry.name, change, ...marked, keys: keys.map((key) => ({ ...key, ...marked })) };
  };
  const oldByName = new Map(olds.map((entry) => [entry.name, entry]));
  const staying = new Set(news.map(({ name }) => name));
  const present = news.flatMap((after): EntryChange[] => {
    const before = oldByName.get(after.name);
    if (!before) return [whole("added", after)];
    const keys = differingKeys(before, after).map((one) => ({
      ...one,
      ...judge.changed(one.key, before, after),
      next_run: waits(before, one.key) || waits(after, one.key),
    }));
    if (keys.length === 0) return [];
    const { effect, why } = widest(keys);
    const next_run = keys.some((key) => key.next_run);
    return [{ kind, name: after.name, change: "changed", effect, why, next_run, keys }];
  });
  return [...present, ...olds.filter(({ name }) => !staying.has(name)).map((old) => whole("removed", old))];
}

/** Entries are paired by name, so a new name is a removal and an addition. What widens comes first. */
export function diffGrants(before: GrantsFile, after: GrantsFile): EntryChange[] {
  return [
    ...compare("grant", before.grant, after.grant, new GrantJudge(after.grant)),
    ...compare("cap", before.cap, after.cap, capJudge),
    ...compare("contacts", before.contacts, after.contacts, contactsJudge),
    ...compare("approver", before.approver, after.approver, approverJudge),
  ].sort((one, other) => EFFECTS.indexOf(one.effect) - EFFECTS.indexOf(other.effect));
}
