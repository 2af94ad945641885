import type { AccessEvent, AuditEvent, DecisionEvent } from "@boxmaker/bxcore";
import type { Snapshot } from "./snapshot.ts";
import type { Table } from "./table.ts";

/** A host opened once stays open for the command that first uses it, and no longer than this. */
const ONCE_LIFE_MS = 10 * 60_000;

interface Opened {
  readonly event: AccessEvent;
  /** For the term `once`. */
  firstUse?: { readonly sandbox: string; readonly atMs: number };
}

/** The fold of the hosts that people have opened. They are few, so they are all in memory. */
export class AccessBook {
  readonly #stored: Table<Opened>;
  readonly #byGrant = new Map<string, Opened>();
  #byHost = new Map<string, Opened[]>();

  readonly #now: () => number;

  constructor(snapshot: Snapshot, now: () => number) {
    this.#now = now;
    this.#stored = snapshot.table("access");
    for (const opened of this.#stored.values().sort((a, b) => a.event.seq - b.event.seq))
      this.#byGrant.set(opened.event.grant, opened);
    this.#index();
  }

  /** Oldest first. */
  all(): AccessEvent[] {
    return [...this.#byGrant.values()]
      .filter((opened) => holds(opened, this.#now()))
      .map(({ event }) => event);
  }

  /** `line` gives a session and its parents. An approval for once is taken only where no other will do. */
  find(
    host: string,
    port: number,
    line: () => string[],
    sandbox: string | undefined,
  ): AccessEvent | undefined {
    if (this.#byHost.size === 0) return undefined;
    const spellings = port === 80 || port === 443 ? [`${host}:${port}`, host] : [`${host}:${port}`];
    const fitting = spellings
      .flatMap((spelling) => this.#byHost.get(spelling) ?? [])
      .filter(({ firstUse }) => !firstUse || firstUse.sandbox === sandbox)
      .filter(
        (opened) =>
          holds(opened, this.#now()) &&
          (opened.event.term === "always" || line().includes(opened.event.session)),
      );
    const worth = ({ event }: Opened): number => (event.team ? 2 : 0) + (event.term === "once" ? 0 : 1);
    return fitting.sort((one, other) => worth(other) - worth(one))[0]?.event;
  }

  /** The approvals for once that this sandbox, or with none any sandbox, has begun to use. */
  begun(sandbox?: string): AccessEvent[] {
    return [...this.#byGrant.values()]
      .filter(({ firstUse }) => firstUse && (sandbox ?? firstUse.sandbox) === firstUse.sandbox)
      .map(({ event }) => event);
  }

  apply(event: AuditEvent): void {
    if (event.type === "access") this.#set(event.grant, event.action === "granted" ? { event } : undefined);
    else if (event.type === "decision" && event.outcome === "allowed" && this.#byGrant.size > 0)
      this.#use(event);
  }

  #use({ grant = "", also_matched = [], origin, time }: DecisionEvent): void {
    for (const name of [grant, ...also_matched]) {
      const opened = this.#byGrant.get(name);
      if (opened?.event.term !== "once" || opened.firstUse) continue;
      // Outside a sandbox, the call is the whole command.
      this.#set(name, origin && { ...opened, firstUse: { sandbox: origin.sandbox, atMs: Date.parse(time) } });
    }
  }

  #set(grant: string, opened: Opened | undefined): void {
    this.#stored.set(grant, opened);
    if (opened) this.#byGrant.set(grant, opened);
    else this.#byGrant.delete(grant);
    this.#index();
  }

  #index(): void {
    this.#byHost = Map.groupBy(this.#byGrant.values(), ({ event }) => event.host);
  }
}

function holds({ firstUse }: Opened, nowMs: number): boolean {
  return !firstUse || nowMs < firstUse.atMs + ONCE_LIFE_MS;
}
