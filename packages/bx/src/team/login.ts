import { existsSync } from "node:fs";
import { hostname } from "node:os";
import { machineId } from "@boxmaker/brokerd";
import { BoxError, Enrolment, errnoOf, messageOf, printableLine } from "@boxmaker/bxcore";
import { describePass, forward } from "@boxmaker/forwarder";
import { type Home, locateHome, prepareHome } from "@boxmaker/servicekit";
import { z } from "zod";
import { EXIT, usageError } from "../exit.ts";
import { ensureBroker } from "../services/broker.ts";
import { paint } from "../terminal/colour.ts";
import { fields } from "../terminal/layout.ts";
import { note, type OutputOptions, report } from "../terminal/output.ts";
import { consoleOrigin, post, replyOf } from "./console-client.ts";
import { keepForwarderOut, removeEnrolment, saveEnrolment } from "./enrolment.ts";
import { readMembership, teamFields } from "./membership.ts";
import { tellBacklog } from "./progress.ts";
import { whileSignedIn } from "./sign-in.ts";
import { storedTeam } from "./stored.ts";

const Admission = z.object({ enrolment: Enrolment, credentials: z.string() });
/** As the console has it. Checked here too, so that nobody signs in only to be refused. */
const MACHINE_NAME = /^\P{C}{1,100}$/u;

const WHAT_LEAVES = `Once it is enrolled, the team's grants bound what is allowed here, and the console is sent:
  each decision in the log, past ones too: time, sandbox, machine, revision, tool, outcome,
    host or route, program, grant and reason code
  each request: why it waits, the agent's reason, and the arguments that a grant names in show
Other arguments, bodies, headers, output, file contents and keys stay here (docs/what-leaves.md).
`;

function excludeForwarder(home: Home): Disposable {
  try {
    return keepForwarderOut(home);
  } catch (error) {
    if (errnoOf(error) !== "already_running") throw error;
    throw new BoxError("already_running", "bx forward is running for this home; stop it, then run bx login");
  }
}

async function enrol(home: Home, origin: string, name: string): Promise<void> {
  using _lock = excludeForwarder(home);
  const known = (await storedTeam(home))?.enrolment.key;
  if (!known && existsSync(home.team.enrolment))
    throw usageError(`${home.team.enrolment} is damaged; run bx logout first`);
  note(WHAT_LEAVES);
  await whileSignedIn(origin, async (access) => {
    const answer = await post(access, "/machines", { name, home: machineId(home) });
    const { enrolment, credentials } = replyOf(answer, Admission);
    if (known && known !== enrolment.key) {
      throw usageError(
        `${origin} does not have the key that this machine pinned when it enrolled, so nothing was changed here; if you mean to change teams, run bx logout first`,
      );
    }
    if (!known) removeEnrolment(home);
    saveEnrolment(home, enrolment, credentials);
  });
}

/** Gives the reason if it did not finish. */
async function firstPass(home: Home): Promise<string | undefined> {
  try {
    await ensureBroker(home);
    await forward({
      home,
      once: true,
      afterPass: tellBacklog,
      report: (pass) => note(describePass(pass).join("\n")),
    });
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

export async function login(url: string, options: OutputOptions & { name?: string }): Promise<void> {
  const origin = consoleOrigin(url);
  const name = (options.name ?? hostname()).trim();
  if (!MACHINE_NAME.test(name)) throw usageError("--name must be 1 to 100 visible characters");
  const home = locateHome();
  prepareHome(home);
  await enrol(home, origin, name);
  const unfinished = await firstPass(home);
  if (unfinished) process.exitCode = EXIT.failed;
  const team = await readMembership(home);
  const key = (await storedTeam(home))?.enrolment.key;
  report(options, { ...team, name, key, unfinished }, () =>
    [
      `${paint("green", "Enrolled")} as ${printableLine(name)}.`,
      fields([...teamFields(team), ["pinned key", key && printableLine(key)]]),
      unfinished
        ? `The first pass ${paint("red", "failed")}, so the team's policy may not hold here yet: ${printableLine(unfinished)}\nTry again with bx forward --once`
        : "Reviews and revisions arrive while bx forward runs. bx forward install keeps it running.",
    ].join("\n"),
  );
}
