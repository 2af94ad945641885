import { BoxError, messageOf, type Position } from "@boxmaker/bxcore";
import { ask, revoked } from "../ask.ts";
import type { Report } from "../report.ts";
import { ship } from "../ship/ship.ts";
import { checkDropped, fillSpool } from "../spool/fill.ts";
import { Spool } from "../spool/spool.ts";
import type { Standing, World } from "../world.ts";
import { Reviews } from "./reviews.ts";
import { Revisions } from "./revisions.ts";
import type { Trip } from "./trip.ts";

/** How long a backlog may keep reviews and revisions waiting. */
const SLICE_MS = 1000;
/** The most that one sync brings. */
const REVIEWS_PER_SYNC = 100;

export interface Outcome {
  /** Another pass should follow at once. */
  readonly more: boolean;
  /** Whether the console answered a sync. */
  readonly synced: boolean;
  readonly failures: readonly BoxError[];
}

function isConsoleAway({ code }: BoxError): boolean {
  return code === "console_unreachable" || code === "protocol_mismatch";
}

export type Part = "the console" | "brokerd";

export function partOf(failure: BoxError): Part {
  return isConsoleAway(failure) ? "the console" : "brokerd";
}

/** Makes passes, one at a time, and keeps what one leaves to the next. */
export class Passes {
  readonly #world: World;
  readonly #spool: Spool | undefined;
  readonly #warnings: string[] = [];
  readonly #revisions = new Revisions();
  readonly #reviews = new Reviews();
  #head: Position | undefined;

  constructor(world: World) {
    this.#world = world;
    this.#spool = world.spool && new Spool(world.spool, (text) => this.#warnings.push(text));
  }

  /** Never throws. A step that fails does not keep the others from their turn. */
  async run(report: Report): Promise<Outcome> {
    const trip = { world: this.#world, report };
    const spool = this.#spool;
    const failures: BoxError[] = [];
    const attempt: Attempt = (step) =>
      step.catch((error: unknown) => {
        failures.push(error instanceof BoxError ? error : new BoxError("internal_error", messageOf(error)));
        return undefined;
      });
    const exchanged = await attempt(this.#exchange(trip, attempt));
    let more = exchanged === true && failures.length === 0;
    if (spool && failures.some(isConsoleAway))
      more = (await attempt(fillSpool(trip, spool, performance.now() + SLICE_MS))) ?? false;
    report.warnings.push(...this.#warnings.splice(0));
    this.#world.afterPass?.(this.#standing(failures), report);
    return { more, synced: exchanged !== undefined, failures };
  }

  #standing(failures: BoxError[]): Standing {
    const { confirmed, bytes = 0, full = false } = this.#spool ?? {};
    const shipped = confirmed && confirmed.log === this.#head?.log ? confirmed.seq : 0;
    return {
      away: [...new Set(failures.map(partOf))],
      backlog: Math.max(0, (this.#head?.seq ?? 0) - shipped),
      spoolBytes: bytes,
      spoolFull: full,
    };
  }

  async #exchange(trip: Trip, attempt: Attempt): Promise<boolean> {
    const { broker, link } = trip.world;
    const { revision, head, revoked: isRevoked } = await broker.status();
    this.#head = head;
    if (isRevoked) throw revoked();
    if (this.#spool) await checkDropped(trip, this.#spool);
    const { refused } = this.#revisions;
    const synced = await ask(link, "sync", { revision, head, ...(refused && { refused }) });
    this.#spool?.confirm(synced.position);
    const revised = await attempt(this.#revisions.load(trip, synced.revision));
    let shipped = await attempt(ship(trip, this.#spool, synced.position, performance.now() + SLICE_MS));
    await attempt(this.#reviews.apply(trip, synced.reviews));
    if (shipped && !shipped.more && synced.reviews.length > 0)
      shipped = await attempt(ship(trip, this.#spool, shipped.position, performance.now() + SLICE_MS));
    return Boolean(revised || shipped?.more || synced.reviews.length >= REVIEWS_PER_SYNC);
  }
}

/** Gives a step's result or, having noted its failure, undefined. */
type Attempt = <Result>(step: Promise<Result>) => Promise<Result | undefined>;
