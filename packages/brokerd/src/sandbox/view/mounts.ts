// The folders that the grants put into a sandbox.
import { readlinkSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import { BoxError, type Class, type Grant, isAbove } from "@boxmaker/bxcore";
import { isAtOrUnder } from "../../ledger/file-book.ts";
import { type Controls, isWithin, RUNS_LATER } from "../../policy/controls.ts";
import { fixedPart, realSteps, writtenSteps } from "../../policy/grant-scope.ts";
import type { LoadedPolicy } from "../../policy/load.ts";
import { ANY_DEPTH } from "../../policy/pattern-tree.ts";
import { realPathOrSame } from "../../policy/real-path.ts";
import { type LoadedGrant, rulesOf } from "../../policy/rule.ts";
import { bearing, isUnderAny, namesIn, segmentsOf, statOf } from "./paths.ts";

const MAX_LINK_DEPTH = 8;

/** `shell` is the grants that allowed the call. The writable root that holds `folder` comes first. */
export function rootsOf(
  policy: LoadedPolicy,
  shell: readonly LoadedGrant[],
  folder: string,
  sandboxClass: Class,
  nowMs: number,
): { writable: string[]; readable: string[] } {
  const home = realPathOrSame(homedir());
  const inWorkspace = workspaceTest(policy);

  const granted = shell.flatMap((source) => placesOf(source, inWorkspace));
  for (const root of granted) refuseProtected(root, home, policy.controls);
  const writable = outermost(granted).sort(
    (one, other) => Number(isAtOrUnder(folder, other)) - Number(isAtOrUnder(folder, one)),
  );
  const readable = policy.grants
    .filter((source) => opensReading(source, sandboxClass, nowMs))
    .flatMap((source) => placesOf(source, inWorkspace))
    .filter((path) => !isAtOrUnder(home, path) && !isWithin(policy.controls.sealed, path))
    .filter((path) => !isWithin(writable, path) && !inWorkspace(path));
  return { writable, readable: outermost(readable) };
}

/** The roots of a sandbox whose paths are in the settings. Throws if one is protected or leads nowhere. */
export function namedRoots(
  policy: LoadedPolicy,
  write: readonly string[],
  read: readonly string[],
): { writable: string[]; readable: string[] } {
  const home = realPathOrSame(homedir());
  const own = { paths: write.flatMap(realSteps) };
  const inWorkspace = workspaceTest(policy);
  function placesAt(pattern: string): string[] {
    const source = { grant: { paths: [pattern] }, paths: realSteps(pattern) };
    const places = placesOf(source, (path) => inWorkspace(path) || covers(own, path));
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

/** Expired grants count too: their sandboxes may have left links behind. */
function workspaceTest({ grants }: LoadedPolicy): (path: string) => boolean {
  const shells = grants.filter(({ grant }) => grant.tool.includes("shell") && grant.mode !== "deny");
  return (path) => shells.some((source) => covers(source, path));
}

function opensReading(source: LoadedGrant, sandboxClass: Class, nowMs: number): boolean {
  const { tool, mode, args } = source.grant;
  if (!tool.includes("read_file") || mode !== "allow" || args) return false;
  const rule = rulesOf(source).find((one) => one.tool === "read_file");
  return rule !== undefined && rule.expiresMs > nowMs && !isAbove(rule.label.class, sandboxClass);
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

function covers({ paths }: Pick<LoadedGrant, "paths">, path: string): boolean {
  return paths?.some((steps) => bearing(steps, path) === "all") ?? false;
}

/** From the patterns as written, since the loaded ones have followed whatever links were there at the time. */
function placesOf(
  source: Pick<LoadedGrant, "paths"> & { grant: Pick<Grant, "paths"> },
  inWorkspace: (path: string) => boolean,
): string[] {
  return (source.grant.paths ?? []).flatMap(writtenSteps).flatMap((steps) => {
    const { folder, rest } = fixedPart(steps);
    let places = follow("/", folder, inWorkspace, MAX_LINK_DEPTH);
    for (const step of rest.slice(0, rest.findLastIndex((one) => one !== ANY_DEPTH) + 1)) {
      if (step === ANY_DEPTH) return [];
      places = places.flatMap((place) => {
        const names = typeof step === "string" ? [step] : namesIn(place).filter((name) => step.test(name));
        return names.flatMap((name) => follow(place, name, inWorkspace, 0));
      });
    }
    return places.filter((place) => covers(source, place));
  });
}

/** The real path, or none if it is missing or lies behind a link that a sandbox could have made. */
function follow(from: string, path: string, inWorkspace: (path: string) => boolean, depth: number): string[] {
  let real = isAbsolute(path) ? "/" : from;
  for (const name of segmentsOf(path)) {
    const next = join(real, name);
    const stats = statOf(next);
    const isLink = stats?.isSymbolicLink();
    if (!stats || (isLink && (depth === 0 || inWorkspace(real)))) return [];
    const [reached] = isLink ? follow(real, readlinkSync(next), inWorkspace, depth - 1) : [next];
    if (reached === undefined) return [];
    real = reached;
  }
  return [real];
}

function outermost(paths: readonly string[]): string[] {
  const all = new Set(paths);
  return [...all].filter((path) => !isUnderAny(all, path)).sort();
}
