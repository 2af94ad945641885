import { realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { DELEGATE } from "@boxmaker/bxcore";
import { expandPath } from "@boxmaker/servicekit";
import { READ_MORE } from "../context/pages.ts";
import type { ToolCall } from "../transcript/messages.ts";

const FILE_READS = ["read_file", "list_dir", "search"];
const FILE_WRITES = ["write_file", "edit_file"];
const MEMORY_WRITES = ["remember", "identity_add"];
const SELF_CONTAINED = ["fetch", "consult", READ_MORE.name];

/** What a call touches. A place covers every place that begins with it, so "" is everything. */
interface Footprint {
  readonly place?: string;
  readonly writes: boolean;
}

/** For each call, the positions of the earlier ones that must finish first. */
export function dependenciesOf(calls: readonly ToolCall[], cwd: string): number[][] {
  if (calls.length === 1) return [[]];
  const footprints = calls.map((call) => footprintOf(call, cwd));
  return footprints.map((own, at) =>
    footprints.slice(0, at).flatMap((earlier, before) => {
      // A model that starts several children at once means them to work side by side.
      const siblings = calls[at]?.tool === DELEGATE && calls[before]?.tool === DELEGATE;
      return !siblings && clash(own, earlier) ? [before] : [];
    }),
  );
}

function clash(one: Footprint, other: Footprint): boolean {
  if (one.place === "" || other.place === "") return true;
  if (one.place === undefined || other.place === undefined || !(one.writes || other.writes)) return false;
  return one.place.startsWith(other.place) || other.place.startsWith(one.place);
}

function footprintOf({ tool, arguments: { path = "." }, problem }: ToolCall, cwd: string): Footprint {
  if (problem || SELF_CONTAINED.includes(tool)) return { writes: false };
  if (tool === "recall" || MEMORY_WRITES.includes(tool))
    return { place: "memory", writes: tool !== "recall" };
  const writes = FILE_WRITES.includes(tool);
  if (typeof path !== "string" || !(writes || FILE_READS.includes(tool))) return { place: "", writes: true };
  // Two spellings may be one file. Taking them for one when they are not only costs time.
  return {
    place: join(realPath(expandPath(path, cwd)), "/")
      .normalize()
      .toLowerCase(),
    writes,
  };
}

/** Follows links in as much of the path as exists. */
function realPath(path: string): string {
  let rest = "";
  for (let known = path; known !== dirname(known); known = dirname(known)) {
    try {
      return join(realpathSync.native(known), rest);
    } catch {
      rest = join(basename(known), rest);
    }
  }
  return path;
}
