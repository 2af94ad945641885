// The scripts in docker-compose.yml, run on folders in place of its volumes.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempDisposableSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { writeTeamKeys } from "../src/nats/keys.ts";
import { findProgram, Program } from "./servers/program.ts";
import { freePort, NATS_READY } from "./servers/server.ts";

const COMPOSE = readFileSync(join(import.meta.dirname, "../../../docker-compose.yml"), "utf8");

function volumes(...names) {
  const { path: root, remove } = mkdtempDisposableSync(join(tmpdir(), "bx-compose-"));
  onTestFinished(remove);
  for (const name of names) mkdirSync(join(root, name), { recursive: true });
  return root;
}

const within = (root, text) => text.replace(/(?<=[ >])\/(?=data|team|spool|keys|nats)/g, `${root}/`);

function run(service, root) {
  const [, script] = new RegExp(`^  ${service}:[^]*?- \\|\\n((?: {8}.*\\n)+)`, "m").exec(COMPOSE);
  const own = script.replaceAll("$$", "$").replace(/node \/app.*/, "");
  return spawnSync("sh", ["-ec", within(root, own)]).status;
}

test("split-home moves an earlier home's files, and fails while any is left behind", () => {
  const root = volumes("data/home/team", "data/home/spool", "team", "spool");
  const files = ["team/enrolment.json", "team/nats.creds", "spool/position"];
  for (const file of files) writeFileSync(join(root, "data/home", file), file);
  // No file can be copied over a folder.
  mkdirSync(join(root, "team/enrolment.json"));
  expect(run("split-home", root)).not.toBe(0);
  rmSync(join(root, "team/enrolment.json"), { recursive: true });
  expect([run("split-home", root), run("split-home", root)]).toEqual([0, 0]);
  expect(files.map((file) => readFileSync(join(root, file), "utf8"))).toEqual(files);
  expect(readdirSync(join(root, "data/home"), { recursive: true }).sort()).toEqual(["spool", "team"]);
});

test("NATS is monitored on its own loopback, whatever address it serves", async () => {
  const root = volumes("keys", "database", "nats");
  await writeTeamKeys(join(root, "keys"));
  expect([run("setup", root), run("setup", root)]).toEqual([0, 0]);
  const [port, monitor] = [await freePort(), await freePort()];
  const fitted = (text) => text.replace("8222", monitor).replace("0.0.0.0", "localhost");
  const settings = join(root, "nats/nats.conf");
  writeFileSync(settings, fitted(readFileSync(settings, "utf8")));
  const words = fitted(within(root, /command: \[nats-server, (.*)\]/.exec(COMPOSE)[1])).split(", ");
  const nats = new Program({
    command: [findProgram("nats-server"), ...words.map((word) => word.replaceAll('"', "")), "-p", `${port}`],
    ready: NATS_READY,
    stopSignal: "SIGKILL",
  });
  onTestFinished(() => nats.stop());
  await nats.start();
  const told = await (await fetch(`http://127.0.0.1:${monitor}/varz`)).json();
  expect(told).toMatchObject({ host: "localhost", http_host: "127.0.0.1" });
});
