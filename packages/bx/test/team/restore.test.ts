// The procedures of docs/scale.md, carried out.
import { execFileSync } from "node:child_process";
import { cpSync, realpathSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { Client } from "../../../console-api/test/client.ts";
import { findProgram } from "../../../console-api/test/servers/program.ts";
import { startPostgres } from "../../../console-api/test/servers.ts";
import { openSql } from "../../../console-api/test/taps.ts";
import { joinBy, startTeam } from "../../../console-api/test/team.ts";
import { fillLog, makeMember } from "./member.ts";

// pg_dump refuses a server that is newer than itself, as a container's may be.
vi.stubEnv("BX_TEST_SERVERS", "local");
afterAll(() => void vi.unstubAllEnvs());

const STEP = 300;
const REVISION = '[[grant]]\nname = "ping"\ntool = "ping"\n';
const postgresTool = (name, ...args) =>
  execFileSync(join(dirname(realpathSync(findProgram("initdb"))), name), args);

async function expectEachOnce(database, count) {
  await using sql = openSql(database);
  const [totals] = await sql`
    select count(*)::int as rows, count(distinct kind)::int as distinct,
      (select sum(count)::int from hours) as counted, (select count(*)::int from gaps) as gaps
    from decisions`;
  expect(totals).toEqual({ rows: count, distinct: count, counted: count, gaps: 0 });
}

test("law 10: a restored database, a restored home and new keys leave each decision stored once", async () => {
  await using team = await startTeam({ reviewers: 0 });
  const [instance] = team.instances;
  const members = [await makeMember(team, { revision: REVISION }), await makeMember(team)];
  const [member] = members;
  const operator = (...words) => member.run(["team", ...words], { env: instance.env });
  let decided = 0;
  async function passes() {
    for (const pass of await Promise.all(members.map((one) => one.pass())))
      expect(pass).toMatchObject({ code: 0 });
  }
  async function goOn() {
    await Promise.all(members.map((one) => one.bx("down")));
    for (const { home } of members) {
      await fillLog(home, STEP, decided);
      decided += STEP;
    }
    await passes();
  }

  await goOn();
  {
    // As on a server that has run for a long time.
    await using sql = openSql(team);
    await sql`update decisions set stored = stored + 1000000`;
  }
  const dump = join(member.root, "boxmaker.dump");
  postgresTool("pg_dump", "--format=custom", `--file=${dump}`, team.databaseUrl);
  await member.publish(REVISION);
  await team.admin.ok("DELETE", `/api/people/${team.viewer.id}`);
  await goOn();
  expect(instance.output).toContain('"action":"person_removed","subject":"viewer@example.com"');

  await team.postgres.kill();
  await instance.stop();
  await using server = await startPostgres();
  const database = { databaseUrl: await server.freshDatabase() };
  postgresTool("pg_restore", "--no-owner", "--single-transaction", `--dbname=${database.databaseUrl}`, dump);
  instance.env.BX_DATABASE_URL = database.databaseUrl;
  expect(await operator("restored")).toMatchObject({ code: 0 });
  await expectEachOnce(database, 2 * STEP);
  await instance.start();
  expect((await team.admin.send("GET", "/api/me")).status).toBe(401);
  await expect(team.viewer.signIn("viewer@example.com")).rejects.toThrow("restored from a backup");
  expect(await member.pass()).toMatchObject({
    code: 4,
    stderr: expect.stringContaining("restored from a backup"),
  });
  const { stdout: link } = await operator("admin-link", "admin@example.com");
  Object.assign(team.admin, await joinBy(team.url, link.trim(), "admin@example.com"));
  await team.admin.ok("DELETE", `/api/people/${team.viewer.id}`);
  expect(await operator("resume")).toMatchObject({ code: 0 });
  await expect(team.viewer.signIn("viewer@example.com")).rejects.toThrow("401");
  await goOn();
  await expectEachOnce(database, decided);
  await using sql = openSql(database);
  expect(await sql`select from decisions where stored > 1000000`).toHaveLength(0);
  expect(await sql`select from machines where alarm is not null`).toHaveLength(0);
  expect(await sql`select from machines where ordinal is null`).toHaveLength(0);
  expect(await member.publish(REVISION)).toBe(3);

  const terminal = await team.admin.terminal();
  await instance.stop();
  await team.nats.kill();
  for (const key of ["operator.nk", "account.nk", "console.nk", "signing.pem", "auth.secret"])
    rmSync(join(team.keys, key));
  expect(await operator("setup", team.keys)).toMatchObject({ code: 0 });
  expect(await operator("sign-out")).toMatchObject({ code: 0 });
  await team.nats.start();
  await instance.start();
  expect((await terminal.send("GET", "/api/me")).status).toBe(401);
  expect((await member.pass()).stderr).toContain("Authorization Violation");
  Object.assign(team.admin, await new Client(team.url).signIn("admin@example.com"));
  await member.publish(REVISION);
  for (const one of members) {
    expect(await one.bx("logout")).toMatchObject({ code: 0 });
    await one.enrol();
  }
  await goOn();
  await expectEachOnce(database, decided);
  expect((await member.bx("status", "--json")).json.team).toMatchObject({ revision: 4 });

  await member.bx("down");
  const copy = join(member.root, "copy");
  cpSync(member.home.root, copy, { recursive: true });
  await goOn();
  await member.bx("down");
  rmSync(member.home.root, { recursive: true });
  cpSync(copy, member.home.root, { recursive: true });
  await passes();
  expect(
    await sql`select count(*)::int as rows, count(distinct kind)::int as distinct from decisions`,
  ).toEqual([{ rows: decided, distinct: decided }]);
  expect(await sql`select alarm ->> 'cause' as cause from machines where id = ${member.machine}`).toEqual([
    { cause: "backwards" },
  ]);
}, 180_000);
