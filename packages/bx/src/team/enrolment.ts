// The files that make a home a member of a team.
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { BoxError, type Enrolment } from "@boxmaker/bxcore";
import { type Home, replaceDurably, syncPath } from "@boxmaker/servicekit";
import { lockFolder } from "@boxmaker/servicekit/service";

export function requireEnrolment(home: Home): void {
  if (existsSync(home.team.enrolment)) return;
  throw new BoxError(
    "not_enrolled",
    "this machine is not enrolled with a team: run bx login URL; see docs/runbook.md#not-enrolled",
  );
}

/** Enrolling again revokes the old id at once, and a forwarder that still used it would mark the machine revoked. */
export function keepForwarderOut(home: Home): Disposable {
  mkdirSync(home.spool, { recursive: true, mode: 0o700 });
  return lockFolder(home.spool, "forwarder");
}

function removeDurably(file: string): void {
  if (!existsSync(file)) return;
  rmSync(file, { recursive: true });
  syncPath(dirname(file));
}

/** A crash between the first two files leaves credentials that do not fit, which another `bx login` mends. */
export function saveEnrolment({ team }: Home, enrolment: Enrolment, credentials: string): void {
  replaceDurably(team.credentials, credentials);
  replaceDurably(team.enrolment, `${JSON.stringify(enrolment, undefined, 2)}\n`);
  removeDurably(team.revoked);
}

/** The enrolment goes first: without it the rest means nothing, and the next `bx login` clears what a crash left. */
export function removeEnrolment({ team, spool }: Home): void {
  for (const file of [team.enrolment, team.credentials, team.revision, team.revoked]) removeDurably(file);
  // A forwarder may still hold the lock, and a new file of that name would let a second one in.
  for (const name of existsSync(spool) ? readdirSync(spool) : [])
    if (name !== "lock") rmSync(join(spool, name), { recursive: true, force: true });
}
