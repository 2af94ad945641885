// Everything that the checker weighs.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { CallReply, Gap, Position } from "@boxmaker/bxcore";
import type { Sighting } from "../inject/witness.ts";
import type { History } from "../schedule/history.ts";
import type { Stage } from "../schedule/stage.ts";
import type { LogReader } from "./log.ts";

interface Answer {
  readonly reply: CallReply;
  readonly syncedBytes: number;
}

export interface Evidence {
  readonly history: History;
  readonly log: LogReader;
  readonly lost: readonly LogReader[];
  readonly effects: readonly Sighting[];
  /** Each reply to a call, as it left brokerd. */
  readonly answers: readonly Answer[];
  /** The names of the files that `write_file` has left. */
  readonly files: readonly string[];
  readonly plainLines: readonly string[];
  readonly console: {
    readonly position: Position | null;
    readonly alarm: { readonly cause: string } | null;
    readonly gaps: Pick<Gap, "cause" | "count" | "exact">[];
    readonly rows: [timeMs: number, session: string, tool: string, outcome: string][];
  };
}

const parsed = new WeakMap<Sighting, Answer>();

function answerOf(sighting: Sighting): Answer {
  const answer = parsed.get(sighting) ?? { ...sighting, reply: JSON.parse(sighting.what) as CallReply };
  parsed.set(sighting, answer);
  return answer;
}

/** The log is read last, so that it holds whatever the rest was owed to. */
export async function gatherEvidence({ machine, past, servers: { sql } }: Stage): Promise<Evidence> {
  const { id, witness, workspace, home, services } = machine;
  // One statement, so that the rows and the position are of one moment.
  const [seen] = await sql<Evidence["console"][]>`
    select position, alarm,
      (select coalesce(json_agg(gaps), '[]') from gaps where machine = ${id}) as gaps,
      (select coalesce(json_agg(json_build_array(extract(epoch from time) * 1000, sandbox, kind, outcome)), '[]')
        from decisions where machine = ${id}) as rows
    from machines where id = ${id}`;
  if (!seen) throw new Error(`the console has lost machine ${id}`);
  const files = ["out", "steady", "changing"]
    .map((name) => join(workspace, name))
    .flatMap((folder) => (existsSync(folder) ? readdirSync(folder) : []))
    .filter((name) => name.startsWith("s"));
  const effects = witness.read("effects");
  const answers = witness.read("answers").map(answerOf);
  const plainLines = Object.values(services).flatMap((service) => service.plainLines);
  past.log.read(home.audit, witness.syncedBytes);
  return { ...past, effects, answers, files, plainLines, console: seen };
}
