import { existsSync } from "node:fs";
import { printableLine } from "@boxmaker/bxcore";
import { locateHome } from "@boxmaker/servicekit";
import { type OutputOptions, report } from "../terminal/output.ts";
import { removeEnrolment } from "./enrolment.ts";
import { readMembership } from "./membership.ts";

export async function logout(options: OutputOptions): Promise<void> {
  const home = locateHome();
  const left = existsSync(home.team.enrolment);
  const team = await readMembership(home);
  removeEnrolment(home);
  report(options, { left, console: team?.console, machine: team?.machine }, () => {
    if (!left) return "This machine was not enrolled.";
    const listed = team && !team.revoked;
    return [
      "This machine has left its team. Local grants alone decide from now on, and nothing more is sent.",
      ...(listed
        ? [printableLine(`The console is not told: revoke machine ${team.machine} at ${team.console}`)]
        : []),
    ].join("\n");
  });
}
