import { BoxError, messageOf } from "@boxmaker/bxcore";
import { locateHome } from "@boxmaker/servicekit";
import { runService } from "@boxmaker/servicekit/service";
import { connectDatabase, driverErrorOf } from "./db/connect.ts";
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
       console-api admin-link EMAIL  print a link that makes EMAIL an admin, with a new password`;

const COMMANDS = new Map<string, (argument: string) => Promise<string>>([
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
      await using database = await connectDatabase(settings.databaseUrl);
      await using wire = createWire(keys, settings.natsServers, settings.natsPublicServers);
      const world = { db: database.db, wire, signingKey: keys.signingKey };
      return await enrolHome(world, locateHome(), machine, settings.url);
    },
  ],
  [
    "admin-link",
    async (address) => {
      const { data: email } = Email.safeParse(address);
      if (!email) throw new BoxError("invalid_request", "that is not an email address; give the admin's");
      const { databaseUrl, ca, url } = readSettings(process.env);
      await using database = await connectDatabase(databaseUrl, ca);
      return (await recoveryLink(database.db, url, email)).link;
    },
  ],
]);

const [name, argument, ...extra] = process.argv.slice(2);
const command = COMMANDS.get(name ?? "");
if (name === undefined) {
  await runService("console-api", async (log, hosting) => {
    const settings = readSettings(process.env);
    const { startConsoleApi } = await import("./service.ts");
    return startConsoleApi(settings, pageFolderOf(import.meta.dirname), log, console.log, hosting);
  });
} else if (command && argument && !argument.startsWith("-") && extra.length === 0) {
  await command(argument).then(console.log, (error: unknown) => {
    console.error(messageOf(driverErrorOf(error)));
    process.exitCode = 1;
  });
} else {
  console.error(USAGE);
  process.exitCode = 2;
}
