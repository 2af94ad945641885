import { BoxError, messageOf } from "@boxmaker/bxcore";
import { locateHome } from "@boxmaker/servicekit";
import { createLog, runService } from "@boxmaker/servicekit/service";
import { connectDatabase, type Database, driverErrorOf } from "./db/connect.ts";
import { resume, settleRestored, signOutAll } from "./db/restored.ts";
import { enrolHome } from "./machines/enrol-home.ts";
import { loadTeamKeys, writeTeamKeys } from "./nats/keys.ts";
import { createWire } from "./nats/wire.ts";
import { pageFolderOf } from "./page/folder.ts";
import { recoveryLink } from "./people/invitations.ts";
import { Email } from "./people/members.ts";
import { readSettings } from "./settings.ts";

const USAGE = `usage: console-api                   serve
       console-api setup FOLDER      write nats.conf and the team's keys
       console-api enrol NAME        enrol the home at BX_HOME as a machine that no person owns
       console-api admin-link EMAIL  print a link that makes EMAIL an admin, with a new password
       console-api restored          shut everyone out of a restored database, until resume
       console-api resume            let people and machines in again
       console-api sign-out          end every session and invitation`;

async function withDatabase<Result>(work: (db: Database, url: string) => Promise<Result>): Promise<Result> {
  const { databaseUrl, ca, url } = readSettings(process.env);
  await using database = await connectDatabase(databaseUrl, ca);
  return await work(database.db, url);
}

/** Each takes as many words as it has parameters. */
const COMMANDS = new Map<string, (...words: string[]) => Promise<string>>([
  [
    "setup",
    async (folder) => {
      const written = await writeTeamKeys(folder);
      return written.length > 0 ? `wrote ${written.join(", ")} in ${folder}` : `${folder} is already set up`;
    },
  ],
  [
    "enrol",
    async (machine) => {
      const settings = readSettings(process.env);
      const keys = loadTeamKeys(settings.keys);
      await using wire = createWire(keys, settings.natsServers, settings.natsPublicServers);
      const parts = { wire, signingKey: keys.signingKey, log: createLog("console-api") };
      return await withDatabase((db, url) => enrolHome({ db, ...parts }, locateHome(), machine, url));
    },
  ],
  [
    "admin-link",
    async (address) => {
      const { data: email } = Email.safeParse(address);
      if (!email) throw new BoxError("invalid_request", "that is not an email address; give the admin's");
      return (await withDatabase((db, url) => recoveryLink(db, url, email))).link;
    },
  ],
  [
    "restored",
    async () => {
      await withDatabase(settleRestored);
      return "every person and machine is shut out: get in with admin-link, repeat each revocation and removal made since the backup, then run resume; see docs/runbook.md#the-console-was-restored";
    },
  ],
  ["resume", () => withDatabase(resume).then(() => "people and machines are let in again")],
  ["sign-out", () => withDatabase(signOutAll).then(() => "everyone is signed out")],
]);

const [name, ...words] = process.argv.slice(2);
const command = COMMANDS.get(name ?? "");
if (name === undefined) {
  await runService("console-api", async (log, hosting) => {
    const settings = readSettings(process.env);
    const { startConsoleApi } = await import("./service.ts");
    return startConsoleApi(settings, pageFolderOf(import.meta.dirname), log, console.log, hosting);
  });
} else if (command?.length === words.length && words.every((word) => /^[^-]/.test(word))) {
  await command(...words).then(console.log, (error: unknown) => {
    console.error(messageOf(driverErrorOf(error)));
    process.exitCode = 1;
  });
} else {
  console.error(USAGE);
  process.exitCode = 2;
}
