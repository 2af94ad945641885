// The folders that the grants put into a sandbox.
import { homedir } from "node:os";
import { BoxError } from "@boxmaker/bxcore";
import { isAtOrUnder } from "../../ledger/file-book.ts";
import { type Controls, isWithin, RUNS_LATER } from "../../policy/controls.ts";
import { realSteps } from "../../policy/grant-scope.ts";
import type { LoadedPolicy } from "../../policy/load.ts";
import { realPathOrSame } from "../../policy/real-path.ts";
import type { LoadedGrant } from "../../policy/rule.ts";
import { covers, inWorkspace, outermost, Places } from "./places.ts";

/** `shell` is the grants that allowed the call. The root that holds `folder` comes first. */
export function writableRoots(policy: LoadedPolicy, shell: readonly LoadedGrant[], folder: string): string[] {
  const home = realPathOrSame(homedir());
  const places = new Places((path) => inWorkspace(policy, path));
  const granted = shell.flatMap((source) => places.of(source));
  for (const root of granted) refuseProtected(root, home, policy.controls);
  return outermost(granted).sort(
    (one, other) => Number(isAtOrUnder(folder, other)) - Number(isAtOrUnder(folder, one)),
  );
}

/** The roots of a sandbox whose paths are in the settings. Throws if one is protected or leads nowhere. */
export function namedRoots(
  policy: LoadedPolicy,
  write: readonly string[],
  read: readonly string[],
): { writable: string[]; readable: string[] } {
  const home = realPathOrSame(homedir());
  const own = { paths: write.flatMap(realSteps) };
  const finder = new Places((path) => inWorkspace(policy, path) || covers(own, path));
  function placesAt(pattern: string): string[] {
    const source = { grant: { paths: [pattern] }, paths: realSteps(pattern) };
    const places = finder.of(source);
    if (places.length > 0) return places;
    throw new BoxError(
      "not_found",
      `${pattern} is missing, or lies behind a link that a sandbox could have made`,
    );
  }
  const writable = outermost(write.flatMap(placesAt));
  for (const root of writable) refuseProtected(root, home, policy.controls);
  const readable = outermost(read.flatMap(placesAt)).filter((root) => !isWithin(writable, root));
  const closed = readable.find((root) => isAtOrUnder(home, root) || isWithin(policy.controls.sealed, root));
  if (closed)
    throw new BoxError("protected_path", `a sandbox may not read ${closed}; name a project's own folder`);
  return { writable, readable };
}

function refuseProtected(root: string, home: string, { sealed, readOnly }: Controls): void {
  const refuse = (why: string): never => {
    const fix = "give the shell grant the paths of a project's own folder";
    throw new BoxError("protected_path", `a sandbox may not write ${root}, which ${why}; ${fix}`);
  };
  if (isAtOrUnder(home, root)) refuse("holds your home folder");
  if (isWithin(sealed, root)) refuse("is sealed, as Boxmaker's home and keys are");
  if (isWithin(readOnly, root)) refuse("is part of Boxmaker's own code or of what the system runs");
  if (RUNS_LATER.test(root)) refuse("is in a place whose content other programs run");
}
