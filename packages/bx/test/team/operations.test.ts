// Each service as its own process, as a deployment runs it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, copyFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { quickNode } from "../../../../scripts/tests/quick-node.ts";
import { makeCertificate } from "../../../console-api/test/servers/certificate.ts";
import { startNats, startPostgres } from "../../../console-api/test/servers/local.ts";
import { freePort } from "../../../console-api/test/servers/server.ts";
import { openSql } from "../../../console-api/test/taps.ts";
import { joinBy, MAIN } from "../../../console-api/test/team.ts";
import { makePlace } from "../harness.ts";
import { makeMember } from "./member.ts";

const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 50 });

async function serve(name, env) {
  const port = await freePort();
  const main = name === "console-api" ? MAIN : join(import.meta.dirname, "../../..", name, "src/main.ts");
  const child = spawn(process.execPath, [main], { env: { ...quickNode(), BX_OPS_PORT: `${port}`, ...env } });
  const ended = once(child, "close").then(([code]) => code);
  onTestFinished(async () => void (child.kill("SIGKILL") && (await ended)));
  const get = (path) => fetch(`http://127.0.0.1:${port}${path}`);
  const service = {
    stdout: "",
    stderr: "",
    ended,
    get,
    /** With no reason, until it is ready. */
    reports: (...why) =>
      eventually(async () => {
        const reply = await get("/ready");
        expect([reply.status, (await reply.json()).why], service.stderr).toEqual([why[0] ? 503 : 200, why]);
      }),
    metrics: async () => (await get("/metrics")).text(),
    shows: (pattern) => eventually(async () => expect(await service.metrics()).toMatch(pattern)),
    says: (text) => eventually(() => expect(service.stderr).toContain(text)),
    /** Every line of its log must be JSON. */
    async stop() {
      child.kill("SIGTERM");
      expect(await ended).toBe(0);
      const lines = service.stderr.trim().split("\n");
      expect(lines.map((line) => JSON.parse(line)).at(-1)).toMatchObject({ service: name, msg: "stopped" });
    },
  };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (text) => (service[stream] += text));
  return service;
}

test("a machine's services say when they cannot work, count what they do, and refuse other versions", async () => {
  const place = makePlace({ grants: "[[grant" });
  const { home, env } = place;
  const [loopd, memoryd, wrong] = await Promise.all([
    serve("loopd", env),
    serve("memoryd", env),
    serve("brokerd", { ...env, BX_OPS_PORT: "80a" }),
  ]);
  expect(await wrong.ended).toBe(1);
  expect(JSON.parse(wrong.stderr)).toMatchObject({
    code: "config_invalid",
    msg: expect.stringContaining("BX_OPS_PORT"),
  });
  await loopd.reports("brokerd");
  const brokerd = await serve("brokerd", env);
  await brokerd.reports("grants_invalid");
  expect((await brokerd.get("/live")).status).toBe(200);
  place.setGrants('[[grant]]\nname = "pay"\ntool = "pay"\nmode = "ask"\n');
  await Promise.all([brokerd.reports(), loopd.reports(), memoryd.reports()]);

  await Promise.all([place.decide("pay", {}), place.decide("hidden-tool", {})]);
  const metrics = await brokerd.metrics();
  for (const line of ['decisions_total{outcome="denied"} 1', "requests_waiting 1"])
    expect(metrics).toContain(`\nboxmaker_${line}\n`);
  expect(metrics).toMatch(/^boxmaker_log_sync_seconds_count [1-9]/m);
  expect(metrics).not.toContain("hidden-tool");

  const ask = async (socketPath, path, headers = {}) =>
    json((await once(request({ socketPath, path, headers }).end(), "response"))[0]);
  const newer = { "boxmaker-protocol": "2" };
  for (const socket of [
    home.agentSocket,
    home.adminSocket,
    home.linkSocket,
    home.loopSocket,
    home.memorySocket,
  ])
    expect((await ask(socket, "/v1/requests", newer)).error).toMatchObject({
      code: "protocol_mismatch",
      message: expect.stringContaining("protocol 2"),
    });
  expect(await ask(home.adminSocket, "/v1/requests")).toHaveLength(1);
  expect(await ask(home.adminSocket, "/v1/status", newer)).toMatchObject({ protocol: 1 });

  writeFileSync(join(home.memory, "notes.sqlite"), "not a database");
  for (const ending of ["-wal", "-shm"]) writeFileSync(join(home.memory, `notes.sqlite${ending}`), "");
  await memoryd.reports("memory_damaged");
  await Promise.all([brokerd.stop(), loopd.stop(), memoryd.stop()]);
});

async function turnOnTls(postgres, { cert, key }) {
  const { uid, gid } = statSync(postgres.socketFolder);
  for (const [file, name] of [
    [cert, "server.crt"],
    [key, "server.key"],
  ]) {
    copyFileSync(file, join(postgres.socketFolder, "data", name));
    chownSync(join(postgres.socketFolder, "data", name), uid, gid);
  }
  await using sql = openSql({ databaseUrl: postgres.url });
  await sql`alter system set ssl = on`;
}

test("two consoles wait for Postgres and migrate it together, and a machine reaches them over TLS", async () => {
  const place = makePlace();
  const tls = makeCertificate(place.workspace);
  const keys = join(place.root, "keys");
  await place.bx("team", "setup", keys, "--tls-cert", tls.cert, "--tls-key", tls.key);
  await using nats = await startNats(join(keys, "nats.conf"));
  await using postgres = await startPostgres();
  await turnOnTls(postgres, tls);
  await postgres.kill();
  const url = `http://127.0.0.1:${await freePort()}`;
  const env = {
    BX_CONSOLE_URL: url,
    BX_CONSOLE_PORT: new URL(url).port,
    BX_CONSOLE_KEYS: keys,
    BX_DATABASE_URL: `${postgres.url}?sslmode=verify-full`,
    BX_NATS_URL: nats.url.replace("nats:", "tls:"),
    BX_CA_FILE: tls.ca,
  };
  const another = async (more = {}) =>
    serve("console-api", { ...env, BX_CONSOLE_PORT: `${await freePort()}`, ...more });
  const consoles = await Promise.all([
    serve("console-api", env),
    another(),
    another(),
    another({ BX_CA_FILE: "" }),
  ]);
  const [first, second, impatient, distrustful] = consoles;
  await Promise.all(consoles.map((one) => one.says("waiting for Postgres")));
  await impatient.reports("starting");
  await impatient.stop();
  await postgres.start();
  await Promise.all([first.reports(), second.reports()]);
  expect([await distrustful.ended, distrustful.stderr]).toEqual([1, expect.stringMatching(/certificate/)]);
  await second.stop();

  const [link] = await eventually(() => /http\S+\/join#\S+/.exec(first.stdout) ?? expect.fail("no link"));
  const member = await makeMember({ admin: await joinBy(url, link, "admin@example.com") });
  expect((await member.pass()).stderr).toMatch(/unreachable.*certificate/);
  await member.bx("down");
  const forwarder = await serve("forwarder", { ...member.env, BX_CA_FILE: tls.ca });
  await forwarder.reports("brokerd");
  await member.decide("ping", {});
  await forwarder.shows(/^boxmaker_forwarder_decisions_total 1$/m);
  await forwarder.reports();
  await first.shows(/^boxmaker_console_decisions_total 1$/m);
  await first.shows(/^boxmaker_console_machines_heard 1$/m);
  expect(await first.metrics()).not.toMatch(/^boxmaker_\w+ NaN/im);

  await nats.kill();
  await member.decide("ping", {});
  await Promise.all([forwarder.reports("the console"), first.reports("NATS")]);
  await forwarder.shows(/^boxmaker_forwarder_backlog_events [1-9].*^boxmaker_forwarder_spool_bytes [1-9]/ms);
  await nats.start();
  await forwarder.shows(/^boxmaker_forwarder_backlog_events 0$.*^boxmaker_forwarder_spool_bytes 0$/ms);
  await Promise.all([forwarder.stop(), first.stop()]);
}, 180_000);

test("a cluster's routes have a password, and leave loopback only with TLS or on a private network", async () => {
  const place = makePlace();
  const setUp = (env = {}) =>
    place.run(["team", "setup", "keys", "--cluster", "a.invalid:6222,b.invalid:6222"], { env });
  expect((await setUp()).stderr).toContain(
    "the route to a.invalid:6222 would leave this machine without TLS",
  );
  expect((await setUp({ BX_PRIVATE_NETWORK: "true" })).code).toBe(0);
  const [one, two] = [1, 2].map((n) => readFileSync(join(place.workspace, `keys/nats-${n}.conf`), "utf8"));
  expect(two).toContain(`"nats-route://route:${/password: "(\w{64})"/.exec(one)[1]}@a.invalid:6222"`);
  expect(statSync(join(place.workspace, "keys/nats-1.conf")).mode & 0o077).toBe(0);
});
