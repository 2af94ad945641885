import {
  type Approver,
  type Gate,
  type GrantsFile,
  type NamedQuorum,
  type Quorum,
  TEAM_PREFIX,
} from "@boxmaker/bxcore";
import type { KeyIssue } from "@boxmaker/servicekit";
import { plainly } from "./tokens.ts";

export type Complain = (path: KeyIssue["path"], message: string) => void;

/** The names that all the grants files share: each is taken once, and approvers and contacts serve every file. */
export class Roster {
  readonly team: boolean;
  readonly #takenIn = new Map<string, string>();
  readonly #approvers = new Map<string, Approver>();
  readonly #contacts = new Map<string, readonly string[]>();

  constructor(team: boolean = false) {
    this.team = team;
  }

  enter(file: string, content: GrantsFile, complain: Complain): void {
    for (const kind of ["grant", "cap", "approver", "contacts"] as const) {
      for (const [at, { name }] of content[kind].entries()) {
        const takenIn = this.#take(
          `${kind} ${kind === "grant" || kind === "cap" ? name : name.toLowerCase()}`,
          file,
        );
        if (!this.team && name.startsWith(TEAM_PREFIX))
          complain([kind, at, "name"], `must not begin with "${TEAM_PREFIX}"`);
        if (takenIn) complain([kind, at, "name"], `"${name}" is already used in ${takenIn}; rename one`);
      }
    }
    for (const [at, approver] of content.approver.entries()) {
      const holder = this.#take(`key ${approver.key}`, approver.name);
      if (holder)
        complain(["approver", at, "key"], `is also the key of "${holder}", so one person would count twice`);
      this.#approvers.set(approver.name.toLowerCase(), approver);
    }
    for (const { name, entries } of content.contacts) this.#contacts.set(name.toLowerCase(), entries);
  }

  quorum(gate: Gate, named: NamedQuorum | undefined, complain: (message: string) => void): Quorum[] {
    if (!named) return [];
    if (this.team)
      return [
        { gate, need: named.need, of: named.of.map((name) => ({ name: name.toLowerCase() })), team: true },
      ];
    const of = named.of.flatMap((name) => {
      const approver = this.#approvers.get(name.toLowerCase());
      if (!approver) complain(`"${name}" is not an approver; add the [[approver]] that bx key prints`);
      return approver ?? [];
    });
    return [{ gate, need: named.need, of }];
  }

  contacts(lists: readonly string[], complain: (message: string) => void): Set<string> {
    const entries = lists.flatMap((name) => {
      const list = this.#contacts.get(name.toLowerCase());
      if (!list)
        complain(`"${name}" is not a list of contacts; add [[contacts]] with that name and its entries`);
      return list ?? [];
    });
    return new Set(entries.map(plainly));
  }

  #take(name: string, by: string): string | undefined {
    const earlier = this.#takenIn.get(name);
    this.#takenIn.set(name, by);
    return earlier;
  }
}
