import { chmodSync, lstatSync, renameSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { BoxError, errnoOf, messageOf } from "@boxmaker/bxcore";
import { Folder } from "../../tools/files/folder.ts";
import { statOf } from "./paths.ts";

export const ALREADY_ASIDE = /\.set-aside(?:\.\d+)?$/;

/** Returns the new names. Throws `io_error`, after it has tried them all, if one could not be moved. */
export function moveEach(paths: readonly string[], move: (path: string) => string | undefined): string[] {
  const failures: string[] = [];
  const names = paths.flatMap((path) => {
    try {
      return move(path) ?? [];
    } catch (error) {
      if (statOf(path)) failures.push(`${path} (${messageOf(error)})`);
      return [];
    }
  });
  if (failures.length === 0) return names;
  const fix = "look at it before you run git or an editor there";
  throw new BoxError("io_error", `could not set aside ${failures.join(", ")}, which a sandbox made; ${fix}`);
}

export function moveAside(path: string): string {
  using folder = Folder.open(dirname(path));
  const name = basename(path);
  let aside = `${name}.set-aside`;
  for (let number = 2; lstatSync(folder.address(aside), { throwIfNoEntry: false }); number++)
    aside = `${name}.set-aside.${number}`;
  const move = (): void => renameSync(folder.address(name), folder.address(aside));
  try {
    move();
  } catch (error) {
    if (errnoOf(error) !== "EACCES") throw error;
    // A sandbox runs as the folder's owner, and can take away the right to write it.
    chmodSync(folder.address("."), statSync(folder.address(".")).mode | 0o700);
    move();
  }
  return folder.pathOf(aside);
}

export function madeNote(name: string): string {
  return `A new file would have run outside the sandbox, so it is now ${name}. Only the person may put it back.`;
}

export function changedNote(name: string): string {
  const fix = "If it is the person's, they can put it back once the sandbox has ended.";
  return `A protected file was replaced while the sandbox could write it, so the change is undone and kept as ${name}. ${fix}`;
}
