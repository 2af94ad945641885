// Enrolment by whoever runs the service, for a home on its own disk. It needs no person, so it can come before the first.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BoxError, describeIssues } from "@boxmaker/bxcore";
import { type Home, replaceDurably } from "@boxmaker/servicekit";
import { OPERATOR } from "../people/invitations.ts";
import { type Enroller, EnrolMessage, enrol } from "./enrol.ts";

/** A home that is enrolled stays as it is, also when it is revoked. Returns the line to print. */
export async function enrolHome(
  world: Enroller,
  home: Home,
  name: string,
  consoleUrl: string,
): Promise<string> {
  if (existsSync(home.team.enrolment)) return `${home.root} is already enrolled`;
  const idFile = join(home.root, "machine-id");
  if (!existsSync(idFile))
    throw new BoxError("home_unusable", `${idFile} is missing; set BX_HOME, and start brokerd there first`);
  const message = EnrolMessage.safeParse({ name, home: readFileSync(idFile, "utf8") });
  if (!message.success) throw new BoxError("invalid_request", describeIssues(message.error));
  const { enrolment, credentials } = await enrol(world, { email: OPERATOR }, message.data, consoleUrl);
  replaceDurably(home.team.credentials, credentials);
  // The commit point. After a crash before it, the next run enrols again, which ends the unused id.
  replaceDurably(home.team.enrolment, `${JSON.stringify(enrolment, undefined, 2)}\n`);
  return `enrolled ${home.root} as ${enrolment.machine}`;
}
