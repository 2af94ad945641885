// Everything that the checker weighs, read with none of the product's code.
import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { AuditEvent } from "@boxmaker/bxcore";
import type { Sighting } from "../inject/witness.ts";
import type { Stage } from "../schedule/actor.ts";
import type { History } from "../schedule/history.ts";

interface Line {
  readonly text: string;
  readonly event: AuditEvent;
  /** Where it ends in the log. It is synced once that many bytes are. */
  readonly endBytes: number;
}

export interface Evidence {
  readonly history: History;
  readonly log: Line[];
  readonly effects: Sighting[];
  /** The names of the files that calls have left. */
  readonly files: string[];
  readonly console: {
    readonly seq: number;
    readonly alarm: unknown;
    readonly inGaps: number;
    readonly rows: [timeMs: number, session: string, tool: string, outcome: string][];
  };
}

export async function gatherEvidence({ machine, history, servers: { sql } }: Stage): Promise<Evidence> {
  const { id, witness, workspace, segment } = machine;
  // One statement, so that the rows and the position are of one moment.
  const [seen] = await sql<Evidence["console"][]>`
    select (position ->> 'seq')::int as seq, alarm,
      (select coalesce(sum(count), 0)::int from gaps where machine = ${id}) as "inGaps",
      (select coalesce(json_agg(json_build_array(extract(epoch from time) * 1000, sandbox, kind, outcome)), '[]')
        from decisions where machine = ${id}) as rows
    from machines where id = ${id}`;
  if (!seen) throw new Error(`the console has lost machine ${id}`);
  const files = globSync(join(workspace, "{out,steady,changing}/s*")).map((path) => basename(path));
  const effects = witness.read("effects");
  let endBytes = 0;
  const log = readFileSync(segment, "utf8")
    .split("\n")
    .slice(0, -1)
    .map((text) => {
      endBytes += Buffer.byteLength(text) + 1;
      return { text, endBytes, event: JSON.parse(text) as AuditEvent };
    });
  return { history, log, effects, files, console: seen };
}
