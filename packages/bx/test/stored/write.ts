// Writes this version's home and console database with the built bx: `pnpm -F @boxmaker/bx fixtures`.
import { execFileSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { AuditEvent, PRODUCT_VERSION } from "@boxmaker/bxcore";
import { expect, test } from "vitest";
import { entry, FILESYSTEM } from "../../../brokerd/test/mcp/servers.ts";
import { findProgram } from "../../../console-api/test/servers/program.ts";
import { openSql } from "../../../console-api/test/taps.ts";
import { startTeam } from "../../../console-api/test/team.ts";
import { saveEnrolment } from "../../src/team/enrolment.ts";
import { DONE, mockModel, READ } from "../chat/shop.ts";
import { makePlace } from "../harness.ts";
import { REPOSITORY } from "../library/project.ts";
import { answersOf, countRows, FOLDER, WRITTEN_AT } from "./fixture.ts";

const COMMANDS = [
  "session list",
  "session show shop",
  "requests",
  "memory list",
  "memory show identity",
  "caps",
  "grants",
];
const ROUTES = ["/api/decisions", "/api/revisions", "/api/actions"];
const NAMELESS =
  'const os = require("os"), me = os.userInfo(); os.userInfo = () => ({ ...me, username: "ana" });';
const GRANTS = readFileSync(join(FOLDER, "grants.toml"), "utf8");

async function workAlone(place, bx) {
  const call = (tool, args, code = 0) =>
    bx(["call", tool, JSON.stringify(args), "-s", "shop", "--json"], code);
  await bx(["chat", "What do my notes say?", "--session", "talk", ...(await mockModel([READ, DONE])).flags]);
  await bx(["say", "deploy to staging", "-s", "shop"]);
  await call("identity_add", { text: "Ana keeps a shop." });
  await call("read_file", { path: "notes.txt" });
  for (const text of ["Orders ship on Mondays.", "Forget this."]) await call("remember", { text });
  await bx(["memory", "forget", `${(await bx(["memory", "list", "--json"])).json[0].id}`]);
  await call("read_file", { path: ".env" });
  await call("write_file", { path: "copy.txt", content: "made up" });
  await call("fetch", { url: "https://example.com/" }, 3);
  await bx(["run", "-s", "build", "--", "touch", "built"]);
  await bx(["call", "request_access", '{"host":"example.org","reason":"docs"}', "-s", "build"], 4);
  await bx(["approve", (await bx(["requests", "--json"])).json[0].id, "--for", "always"]);
  await bx(["stop", "-s", "halted"]);
  place.setSettings(entry("files", [FILESYSTEM, place.workspace]));
  await bx(["mcp", "list"]);
  // That entry names this machine's Node.
  place.setSettings("");
  await bx(["down"]);
  appendFileSync(globSync(join(place.home.audit, "*.jsonl"))[0], '{"seq":');
}

/** Leaves one request answered, one waiting, and a batch that the console has not had. */
async function workInTeam(place, bx, team) {
  const { enrolment, credentials } = await team.admin.post("/api/machines", {
    name: "laptop",
    home: place.root,
  });
  saveEnrolment(place.home, enrolment, credentials);
  await team.admin.post("/api/revisions", { text: GRANTS.replaceAll("$WS", place.workspace) });
  const refund = (amount, code) => bx(["decide", "refund", JSON.stringify({ amount }), "-s", "till"], code);
  await bx(["forward", "--once"]);
  await refund(200, 4);
  await bx(["forward", "--once"]);
  const { id, version } = (await team.viewer.get("/api/requests")).requests.find(
    (one) => one.status === "pending",
  );
  await team.reviewers[0].post(`/api/requests/${enrolment.machine}/${id}/reviews`, {
    version,
    verdict: "approved",
  });
  await bx(["forward", "--once"]);
  await refund(200, 0);
  await refund(300, 4);
  await bx(["forward", "--once"]);
  await bx(["decide", "spooled", "{}", "-s", "till"], 3);
  await team.nats.kill();
  await place.bx("forward", "--once");
  expect(globSync(join(place.home.spool, "*.batch"))).not.toEqual([]);
}

test(`write the stored data of ${PRODUCT_VERSION}`, async () => {
  const out = join(FOLDER, PRODUCT_VERSION);
  if (existsSync(out))
    throw new Error(`${out} exists, and is never rewritten; raise the version in package.json`);
  mkdirSync(WRITTEN_AT, { mode: 0o700 });
  const place = makePlace({
    at: WRITTEN_AT,
    grants: GRANTS,
    files: { "notes.txt": "buy milk", ".env": "KEY=made-up" },
  });
  writeFileSync(join(place.root, "nameless.cjs"), NAMELESS);
  place.env.NODE_OPTIONS = `--require ${place.root}/nameless.cjs`;
  const bx = async (args, code = 0) => {
    const done = await place.run(args);
    expect(done.code, `bx ${args.join(" ")}: ${done.stdout}${done.stderr}`).toBe(code);
    return done;
  };
  await using team = await startTeam({ reviewers: 1 });
  await using sql = openSql(team);
  await workAlone(place, bx);
  await workInTeam(place, bx, team);

  const commands = await answersOf(place, COMMANDS);
  const log = (await bx(["log", "--json", "-n", "1000"])).stdout.trim().split("\n");
  const types = AuditEvent.options.flatMap((one) => one.options ?? one).map(({ shape }) => shape.type.value);
  expect(new Set(log.map((line) => JSON.parse(line).type))).toEqual(new Set(types));
  await bx(["down"]);
  const { head } = (await bx(["audit", "verify", "--json"])).json;
  const routes = Object.fromEntries(
    await Promise.all(ROUTES.map(async (path) => [path, await team.admin.get(path)])),
  );
  const seen = { time: new Date().toISOString(), head, commands, routes, rows: await countRows(sql) };

  const keep = (path) => !["run", "lock"].includes(basename(path));
  cpSync(place.home.root, join(out, "home"), { recursive: true, filter: keep });
  cpSync(team.keys, join(out, "team/keys"), {
    recursive: true,
    filter: (path) => !path.endsWith("nats.conf"),
  });
  const dump = execFileSync(findProgram("pg_dump"), ["--inserts", "--no-owner", team.databaseUrl]).toString();
  // Without psql's own commands, any driver can load it.
  writeFileSync(join(out, "team/database.sql"), dump.replace(/^(\\|--).*\n/gm, "").replace(/\n{2,}/g, "\n"));
  writeFileSync(join(out, "seen.json"), `${JSON.stringify(seen, undefined, 1)}\n`);

  const files = globSync(join(out, "**")).filter((file) => statSync(file).isFile());
  const tells = (file) =>
    [REPOSITORY, `${homedir()}/`, process.execPath].some((path) => readFileSync(file).includes(path));
  const telling = files.filter(tells);
  if (telling.length > 0) rmSync(out, { recursive: true });
  expect(telling, "files that hold a path of this machine").toEqual([]);
});
