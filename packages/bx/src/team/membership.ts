// How a home stands with its team, for people.
import { existsSync } from "node:fs";
import { type BrokerStatus, printableLine } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import { type Finding, fail, ok, warn } from "../setup/finding.ts";
import { paint } from "../terminal/colour.ts";
import type { Field } from "../terminal/layout.ts";

type Membership = NonNullable<BrokerStatus["team"]>;

const REVOKED_FIX = "ask an admin why, then run bx login or bx logout; see docs/runbook.md#machine-revoked";

/** Needs no broker. It loads the policy's code only on a machine that is enrolled. */
export async function readMembership(home: Home): Promise<Membership | undefined> {
  if (!existsSync(home.team.enrolment)) return undefined;
  const team = await (await import("./stored.ts")).storedTeam(home);
  if (!team) return undefined;
  const { enrolment, revision, revoked } = team;
  return { console: enrolment.console, machine: enrolment.machine, revision, revoked };
}

export function deniesEverything(team: Membership | undefined): boolean {
  return team?.revoked === true && team.revision > 0;
}

export function teamFields(team: Membership | undefined): Field[] {
  if (!team) return [];
  return [
    ["team", printableLine(`${team.console}, as machine ${team.machine}`)],
    ["revision", team.revision > 0 ? `${team.revision}` : "none yet, so local grants alone decide"],
    ["revoked", team.revoked ? `${paint("red", "yes")}; ${REVOKED_FIX}` : undefined],
  ];
}

export async function checkTeam(home: Home): Promise<Finding[]> {
  const team = await readMembership(home);
  // A damaged enrolment is among the problems of the grants.
  if (!team) return existsSync(home.team.enrolment) ? [] : [ok("not enrolled")];
  const who = `machine ${team.machine} of ${team.console}`;
  if (team.revoked)
    return [
      fail(`${who} is revoked${deniesEverything(team) ? ", so every call is denied" : ""}`, REVOKED_FIX),
    ];
  if (!existsSync(home.team.credentials))
    return [fail(`${home.team.credentials} is missing`, "run bx login; see docs/runbook.md#not-enrolled")];
  if (team.revision > 0) return [ok(`${who}, under revision ${team.revision}`)];
  return [
    warn(`${who} has no revision, so local grants alone decide`, "once one is published, run bx forward"),
  ];
}
