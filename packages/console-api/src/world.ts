import type { KeyObject } from "node:crypto";
import type { ErrorReply, Gate, Problem } from "@boxmaker/bxcore";
import type { Log } from "@boxmaker/servicekit/service";
import type { Database } from "./db/connect.ts";
import type { Given } from "./requests/review.ts";
import type { Dossier } from "./requests/standing.ts";
import type { Draft, Published } from "./revisions/publish.ts";

export const ROLES = ["viewer", "reviewer", "admin"] as const;
export type Role = (typeof ROLES)[number];

export interface Person {
  readonly id: string;
  /** Lower case. */
  readonly email: string;
  readonly role: Role;
}

/** What a page may be showing. */
export type Topic = "requests" | "decisions" | "machines" | "revisions";

/** How machines and other instances are reached: over NATS, or in memory when the console is embedded. */
export interface Wire {
  /** Starts a pass at one machine. It may be lost: the timed pass is the safety net. */
  wake(machine: string): void;
  /** Tells every instance, this one too. It may be lost. */
  announce(topic: Topic): void;
  onAnnounced(listener: (topic: Topic) => void): Disposable;
  /** Where a machine connects, and the text of a NATS credentials file that is limited to its own subjects. */
  admit(machine: string): Promise<{ servers: string[]; credentials: string }>;
}

/** Under `bx console` the machine is at hand, so reviews and grants go straight to it and nothing is signed. */
interface Local {
  /** The gates at which the person's yes would count, or why at none. */
  weighYes(dossier: Dossier): Gate[] | ErrorReply["error"];
  review(dossier: Dossier, given: Given): Promise<void>;
  /** What would be wrong with all of the machine's grants, with this text among them. */
  problemsWith(text: string): Promise<Problem[]>;
  publish(draft: Draft): Promise<Published>;
}

/** Counts for metrics. */
export interface Tally {
  message(result: "answered" | "refused" | "busy", tookMs?: number): void;
  batch(decisions: number, gaps: number): void;
}

/** All that the console's logic is handed. No instance keeps anything else, so any number can run. */
export interface World {
  readonly db: Database;
  readonly log: Log;
  readonly wire: Wire;
  /** Ed25519. It signs reviews and revisions. */
  readonly signingKey: KeyObject;
  /** Whether a machine's owner may review its requests. */
  readonly selfReview: boolean;
  readonly tally?: Tally | undefined;
  readonly local?: Local;
}
