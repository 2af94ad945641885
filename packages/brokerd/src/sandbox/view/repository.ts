import { dirname } from "node:path";
import { isWithin } from "../../policy/controls.ts";
import { gitlinkTarget } from "./git-files.ts";
import { above, statOf } from "./paths.ts";

/** Why git will not work in a sandbox that starts in `folder`, with the fix. Nothing if it will, or has no part. */
export function gitTrouble(folder: string, writable: readonly string[]): string | undefined {
  const top = [folder, ...above(folder)].find(
    (one) => statOf(`${one}/.git/HEAD`) || gitlinkTarget(`${one}/.git`),
  );
  if (top === undefined) return undefined;
  const fails = "Git will not work in the sandbox";
  if (!isWithin(writable, top))
    return `${fails}: this folder is only part of the repository at ${top}. Run bx init there.`;
  const git = gitlinkTarget(`${top}/.git`);
  if (git === undefined || isWithin(writable, git)) return undefined;
  const main = /^(.+?)\/\.git\//.exec(git)?.[1] ?? dirname(dirname(git));
  return `${fails}: this folder's repository is kept in ${main}. Add that to the paths of this folder's shell grant.`;
}
