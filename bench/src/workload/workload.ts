import type { Run } from "../rig/run.ts";
import { type BenchGrant, type Kind, MIXED, type Subject } from "./kinds.ts";
import type { Call } from "./scope.ts";

const CALLS = 8192;
const DENIED_ONE_IN = 4;

export interface Case {
  readonly call: Call;
  readonly outcome: "allowed" | "denied";
}

export interface Workload {
  readonly grants: readonly BenchGrant[];
  readonly cases: readonly Case[];
}

/** Grants in random order, and calls spread evenly over them. The files that are read exist. */
export function makeWorkload(run: Run, grantCount: number, kinds: readonly Kind[] = MIXED): Workload {
  const { random } = run;
  const root = `${run.folder()}/code`;
  const subjects: Subject[] = [];
  const grants: BenchGrant[] = [];
  while (grants.length < grantCount) {
    const kind = kinds[subjects.length % kinds.length] as Kind;
    const subject = kind({ random, root, name: `${random.word()}${subjects.length}` });
    subjects.push(subject);
    grants.push(...subject.grants);
  }
  const cases = Array.from({ length: CALLS }, (): Case => {
    const outcome = random.below(DENIED_ONE_IN) === 0 ? "denied" : "allowed";
    return { call: random.pick(subjects)[outcome](), outcome };
  });
  // Through JSON, so that every side gets flat strings, as it would from a file or a socket.
  return JSON.parse(JSON.stringify({ grants: random.shuffled(grants), cases }));
}

/** Sessions rise as they read but never wait at a gate, since no peer has either to compare with. */
export function grantsToml(grants: readonly BenchGrant[]): string {
  const tables = grants.map(({ keys }, at) => {
    const all = { name: `grant-${at}`, ...keys, when_untrusted: "allow" };
    const lines = Object.entries(all).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`);
    return `[[grant]]\n${lines.join("")}`;
  });
  return tables.join("\n");
}
