// The team's part of the policy: an upper bound that local grants can only narrow.
import { existsSync } from "node:fs";
import {
  describeIssues,
  Enrolment,
  MAX_REVISION_BYTES,
  messageOf,
  type Problem,
  RevisionStatement,
  Signed,
} from "@boxmaker/bxcore";
import { type Checked, type Home, openSigned, readTextFile } from "@boxmaker/servicekit";
import { ZodError } from "zod";
import type { PreparedCall } from "./call.ts";
import { type Compiled, compileGrants } from "./compile.ts";
import type { Index, Match } from "./grant-index.ts";

export type TeamTexts = Readonly<Record<"enrolment" | "revision" | "revoked", Checked<string> | undefined>>;

export interface Team {
  readonly enrolment: Enrolment;
  /** 0 until one is loaded. */
  readonly revision: number;
  readonly revoked: boolean;
}

export function readTeamTexts({ team }: Home): TeamTexts {
  const read = (file: string): Checked<string> | undefined =>
    existsSync(file) ? readTextFile(file) : undefined;
  return { enrolment: read(team.enrolment), revision: read(team.revision), revoked: read(team.revoked) };
}

export async function loadTeam(home: Home, texts: TeamTexts): Promise<Compiled & { team?: Team }> {
  const none: Compiled = { grants: [], caps: [], problems: [] };
  if (!texts.enrolment) return none;
  const enrolment = stored(
    home.team.enrolment,
    texts.enrolment,
    "run bx logout, and bx login again",
    Enrolment.parse,
  );
  if (enrolment.problems) return { ...none, problems: enrolment.problems };
  const team = { enrolment: enrolment.value, revision: 0, revoked: texts.revoked !== undefined };
  if (!texts.revision) return { ...none, team };
  const revision = stored(home.team.revision, texts.revision, "bx forward --once fetches it again", (json) =>
    openSigned(team.enrolment.key, Signed.parse(json), RevisionStatement),
  );
  if (revision.problems) return { ...none, team, problems: revision.problems };
  const { number, text } = revision.value;
  return { ...(await compileRevision(`revision ${number}`, text)), team: { ...team, revision: number } };
}

export async function compileRevision(file: string, text: string): Promise<Compiled> {
  const problems = [{ file, message: `is larger than ${MAX_REVISION_BYTES / 1024} KiB` }];
  const checked =
    Buffer.byteLength(text) > MAX_REVISION_BYTES ? { problems } : { value: text.replace(/^\ufeff/, "") };
  return compileGrants([[file, checked]], true);
}

/** What would keep a machine from loading this text as a revision. */
export async function checkRevision(file: string, text: string): Promise<Problem[]> {
  return (await compileRevision(file, text)).problems;
}

function stored<Value>(
  file: string,
  text: Checked<string>,
  fix: string,
  read: (json: unknown) => Value,
): Checked<Value> {
  if (text.problems) return text;
  try {
    return { value: read(JSON.parse(text.value)) };
  } catch (error) {
    const cause = error instanceof ZodError ? describeIssues(error) : messageOf(error);
    return { problems: [{ file, message: `is damaged (${cause}); ${fix}` }] };
  }
}

/** Matches each side by itself. All of both bind. */
export class BoundedIndex implements Index {
  readonly #local: Index;
  readonly #team: Index;

  constructor(local: Index, team: Index) {
    this.#local = local;
    this.#team = team;
  }

  offers(tool: string, nowMs: number): boolean {
    return this.#team.offers(tool, nowMs);
  }

  match(call: PreparedCall, nowMs: number): Match {
    const [local, team] = [this.#local.match(call, nowMs), this.#team.match(call, nowMs)];
    return {
      binding: [...local.binding, ...team.binding],
      opening: team.opening.length > 0 && local.opening.length > 0 ? local.opening : team.opening,
      sides: { local: local.opening, team: team.opening },
    };
  }
}
