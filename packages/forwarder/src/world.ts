import type { LinkExchanges, LinkVerb } from "@boxmaker/bxcore";
import type { LinkClient } from "@boxmaker/servicekit";
import type { Report } from "./report.ts";

export type Broker = Pick<
  LinkClient,
  "status" | "page" | "loadRevision" | "applyReview" | "revoked" | "stirs"
>;

/** The way to a console: over NATS, or in memory when the console is embedded. */
export interface ConsoleLink {
  /**
   * Gives the reply as it came, which may be an `ErrorReply`. Throws if none came, and then the message may or may
   * not have been acted on. The caller retries. A second batch may be sent before the first is answered.
   */
  ask<Verb extends LinkVerb>(verb: Verb, message: LinkExchanges[Verb]["message"]): Promise<unknown>;
  /** The console has something for this machine, or can be reached again. It may be lost. */
  onWake(listener: () => void): Disposable;
}

export interface SpoolPlace {
  readonly folder: string;
  readonly limitBytes: number;
  /** Names the console. What was spooled for another one is thrown away. */
  readonly team: string;
}

/** How things stood when a pass ended. */
export interface Standing {
  /** Which of brokerd and the console failed it. */
  readonly away: string[];
  /** Events of the log that the console is not known to have. */
  readonly backlog: number;
  readonly spoolBytes: number;
  readonly spoolFull: boolean;
}

/** All that the forwarder is handed. */
export interface World {
  readonly broker: Broker;
  readonly link: ConsoleLink;
  readonly machine: string;
  /** Without one, records wait in the log alone. */
  readonly spool?: SpoolPlace | undefined;
  /** Called after each pass that has something to say. */
  readonly report: (report: Report) => void;
  readonly afterPass?: ((standing: Standing, report: Report) => void) | undefined;
  /** Whether the home is no longer enrolled as `machine`. */
  readonly outdated?: (() => boolean) | undefined;
}
