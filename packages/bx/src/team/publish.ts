import { checkRevision } from "@boxmaker/brokerd";
import { BoxError, describeProblem, type Problem, printableLine } from "@boxmaker/bxcore";
import { locateHome, readTextFile } from "@boxmaker/servicekit";
import { z } from "zod";
import { EXIT } from "../exit.ts";
import { paint } from "../terminal/colour.ts";
import { columns, count } from "../terminal/layout.ts";
import { note, type OutputOptions, report } from "../terminal/output.ts";
import { consoleOrigin, post, replyOf } from "./console-client.ts";
import { readMembership } from "./membership.ts";
import { whileSignedIn } from "./sign-in.ts";

const Published = z.object({ number: z.int() });
const Refused = z.object({
  problems: z
    .array(z.object({ line: z.int().optional(), key: z.string().optional(), message: z.string() }))
    .min(1),
});

async function originOf(given: string | undefined): Promise<string> {
  const url = given ?? (await readMembership(locateHome()))?.console;
  if (url === undefined)
    throw new BoxError(
      "not_enrolled",
      "this machine is not enrolled, so name the console with --console URL",
    );
  return consoleOrigin(url);
}

function refuse(options: OutputOptions, problems: readonly Problem[]): void {
  process.exitCode = EXIT.failed;
  report(options, { ok: false, problems }, () => {
    const rows = problems.map((problem) => [paint("red", "error"), printableLine(describeProblem(problem))]);
    return `${columns(rows)}\n\n${count(problems.length, "error")}. Nothing was published.`;
  });
}

export async function publish(file: string, options: OutputOptions & { console?: string }): Promise<void> {
  const read = readTextFile(file);
  if (read.problems) return refuse(options, read.problems);
  const text = read.value;
  const problems = await checkRevision(file, text);
  if (problems.length > 0) return refuse(options, problems);
  const origin = await originOf(options.console);
  note(printableLine(`${file} is valid. It will replace the whole of the team's policy at ${origin}`));
  const answer = await whileSignedIn(origin, (access) => post(access, "/revisions", { text }));
  const found = Refused.safeParse(answer.body).data?.problems.map((problem) => ({ ...problem, file }));
  if (found) return refuse(options, found);
  const { number } = replyOf(answer, Published);
  report(
    options,
    { ok: true, number },
    () => `${paint("green", "Published")} revision ${number}. Each machine loads it at its next pass.`,
  );
}
