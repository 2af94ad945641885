import { addAbortListener } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { BoxError, Enrolment, errnoOf, messageOf } from "@boxmaker/bxcore";
import { type Home, LinkClient, readSettings } from "@boxmaker/servicekit";
import { lockFolder, natsSecurity, readTransport } from "@boxmaker/servicekit/service";
import { emptyReport } from "./report.ts";
import { type Pace, runForwarder } from "./run.ts";
import type { World } from "./world.ts";

const DEFAULT_SPOOL_MIB = 64;

export interface ForwardOptions extends Pace, Pick<World, "report" | "afterPass"> {
  readonly home: Home;
}

interface Membership {
  readonly enrolment: Enrolment;
  readonly credentials: string;
}

function readMembership({ team }: Home): Membership {
  try {
    const enrolment = Enrolment.safeParse(JSON.parse(readFileSync(team.enrolment, "utf8"))).data;
    if (!enrolment) throw new Error(`${team.enrolment} is not an enrolment`);
    return { enrolment, credentials: readFileSync(team.credentials, "utf8") };
  } catch (error) {
    const why = errnoOf(error) === "ENOENT" ? "" : ` (${messageOf(error)})`;
    throw new BoxError(
      "not_enrolled",
      `this machine is not enrolled with a team${why}: run bx login URL; see docs/runbook.md#not-enrolled`,
    );
  }
}

function hasChanged(home: Home, known: Membership): boolean {
  try {
    return JSON.stringify(readMembership(home)) !== JSON.stringify(known);
  } catch {
    // It is read again at once, and that failure is thrown.
    return true;
  }
}

async function forwardAs(membership: Membership, options: ForwardOptions): Promise<void> {
  const { home, report, afterPass, signal } = options;
  const { enrolment, credentials } = membership;
  // brokerd denies every call while the settings are broken, and those denials must still be shipped.
  const spoolMib = (await readSettings(home)).value?.forward?.spool_mib ?? DEFAULT_SPOOL_MIB;
  const { NatsLink } = await import("./nats-link.ts");
  const security = natsSecurity(enrolment.servers, readTransport(process.env), "the link to the team's NATS");
  const link = new NatsLink(enrolment, credentials, security);
  const broker = new LinkClient(home.linkSocket);
  const hangUp = (): Promise<void> => {
    broker.close();
    return link.close();
  };
  await using parts = new AsyncDisposableStack();
  parts.defer(hangUp);
  // Whatever is in flight can be sent again, so a stop waits for no answer.
  if (signal) parts.use(addAbortListener(signal, hangUp));
  const spool = { folder: home.spool, limitBytes: spoolMib * 2 ** 20, team: enrolment.key };
  const outdated = (): boolean => hasChanged(home, membership);
  await runForwarder(
    { broker, link, machine: enrolment.machine, spool, report, afterPass, outdated },
    options,
  );
}

/**
 * Forwards for an enrolled home until the signal, following it through a new enrolment. Throws `not_enrolled`,
 * `config_invalid`, `already_running` or `machine_revoked`, and with `once` also whatever kept the pass from finishing.
 */
export async function forward(options: ForwardOptions): Promise<void> {
  const { home, once, signal } = options;
  let membership = readMembership(home);
  mkdirSync(home.spool, { recursive: true, mode: 0o700 });
  using _lock = lockFolder(home.spool, "forwarder");
  for (;;) {
    await forwardAs(membership, options);
    if (once || signal?.aborted) return;
    membership = readMembership(home);
    const { machine, console: url } = membership.enrolment;
    options.report({ ...emptyReport(), notes: [`now forwarding to ${url} as ${machine}`] });
  }
}
