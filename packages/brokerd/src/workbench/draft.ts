import { statSync } from "node:fs";
import { BoxError } from "@boxmaker/bxcore";
import { expandPath, type Home } from "@boxmaker/servicekit";
import { type LoadedPolicy, loadPolicy, readPolicyTexts } from "../policy/load.ts";

/** The home's policy, with the grants files of `folder` in place of its own. Throws if it would deny everything. */
export async function loadDraft(home: Home, folder?: string): Promise<LoadedPolicy> {
  const texts = readPolicyTexts(home);
  const draft = folder === undefined ? texts : readPolicyTexts({ ...home, grants: folderAt(folder) });
  if (draft.grants.length === 0) {
    const fix =
      folder === undefined ? "run bx init, or name a folder of them" : "name the folder that holds them";
    throw new BoxError("invalid_request", `${folder ?? home.grants} holds no grants files (*.toml); ${fix}`);
  }
  const policy = await loadPolicy(home, { ...texts, grants: draft.grants });
  if (policy.fault) throw policy.fault;
  return policy;
}

function folderAt(given: string): string {
  const folder = expandPath(given, ".");
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return folder;
  throw new BoxError("invalid_request", `${given} is not a folder; name one that holds grants files`);
}
