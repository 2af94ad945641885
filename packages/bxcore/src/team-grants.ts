import { z } from "zod";
import { GrantsFile } from "./schemas/grants-file.ts";

/** What the names of a team's grants and caps begin with, wherever they are shown. */
export const TEAM_PREFIX = "team:";

/** A revision's text. Its quorums name people at the console, by email address, so it has no approvers. */
export const TeamGrantsFile = GrantsFile.superRefine((file, context) => {
  const wrong = (path: (string | number)[], message: string): void =>
    context.addIssue({ code: "custom", path, message });
  if (file.approver.length > 0)
    wrong(["approver", 0], "has no place in a team's grants; list reviewers' email addresses in the quorum");
  for (const kind of ["grant", "cap", "contacts"] as const) {
    const seen = new Set<string>();
    for (const [at, entry] of file[kind].entries()) {
      if (seen.has(entry.name)) wrong([kind, at, "name"], `"${entry.name}" is already used; rename one`);
      seen.add(entry.name);
      const quorums = {
        quorum: "quorum" in entry ? entry.quorum : undefined,
        taint_quorum: "taint_quorum" in entry ? entry.taint_quorum : undefined,
      };
      for (const [key, quorum] of Object.entries(quorums)) {
        const stranger = quorum?.of.find((name) => !z.email().safeParse(name).success);
        if (stranger !== undefined)
          wrong(
            [kind, at, key, "of"],
            `"${stranger}" is not an email address; a team's quorum lists its reviewers by theirs`,
          );
      }
    }
  }
});
