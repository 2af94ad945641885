// What is in a folder is judged by its path, and moving the folder changes that path.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { serverOf } from "../mcp/servers.ts";
import type { PathTarget, PreparedCall } from "../policy/call.ts";
import { isProtected } from "../policy/controls.ts";
import { isCredential } from "../policy/credentials.ts";
import type { LoadedPolicy } from "../policy/load.ts";
import { matchCall, namesProtected } from "../policy/paths-match.ts";
import { isLinkedCredential, isLinkedToRunLater } from "../policy/second-names.ts";
import { meaningsOf } from "./for-server.ts";
import { isFolder } from "./mcp-paths.ts";
import { invalid } from "./targets.ts";

const MAX_MOVED_NAMES = 5000;

/** Adds one path for each way in which a moved folder's contents are judged otherwise than the folder. */
export function withMovedContents(call: PreparedCall, policy: LoadedPolicy, nowMs: number): PreparedCall {
  const { source, destination } = call.arguments;
  if (!call.served || source === undefined || destination === undefined) return call;
  if (namesProtected(policy.controls, call)) return call;
  const server = serverOf(policy.settings, call.tool);
  const others = [...call.served.others];
  const known = new Set(matchCall(policy.index, call, nowMs).binding);
  const meetsNewRule = (path: PathTarget): boolean => {
    const before = known.size;
    const inner = { ...call, path, served: { others: [] } };
    for (const rule of matchCall(policy.index, inner, nowMs).binding) known.add(rule);
    return known.size > before;
  };
  const destinations = meaningsOf(destination, server);
  let hidesCredential = false;
  for (const from of meaningsOf(source, server).filter(({ real }) => isFolder(real))) {
    for (const name of namesUnder(from.real)) {
      const [before, after] = [under(from, name), destinations.map((to) => under(to, name))];
      const closed = [before, ...after].find((path) => isProtected(policy.controls, path, true));
      if (closed) return { ...call, served: { others: [...others, closed] } };
      others.push(...[before, ...after].filter(meetsNewRule));
      const holdsOne = isCredential(before.real) || isLinkedCredential(before.real);
      if (hidesCredential || !holdsOne || after.every(({ real }) => isCredential(real))) continue;
      hidesCredential = true;
      others.push({ ...before, credential: true });
    }
  }
  return { ...call, served: { others } };
}

function under({ real }: PathTarget, name: string): PathTarget {
  const path = join(real, name);
  return { real: path, alias: undefined, credential: false, runsLater: isLinkedToRunLater(path) };
}

/** Links are not followed: they move, and what they point at stays. */
function* namesUnder(root: string): Generator<string> {
  const folders = [""];
  let count = 0;
  for (const folder of folders) {
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      if (++count > MAX_MOVED_NAMES)
        throw invalid(`source: holds over ${MAX_MOVED_NAMES} names, too many to judge; move it in parts`);
      const name = join(folder, entry.name);
      if (entry.isDirectory()) folders.push(name);
      yield name;
    }
  }
}
