import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { promisify } from "node:util";
import postgres from "postgres";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { connectDatabase } from "../src/db/connect.ts";
import { resume, settleRestored } from "../src/db/restored.ts";
import { changeRole } from "../src/people/members.ts";
import { Client, PASSWORD } from "./client.ts";
import { startProvider } from "./provider.ts";
import { joinBy, MAIN, startEmptyTeam, tokenOf } from "./team.ts";

let team: Awaited<ReturnType<typeof startEmptyTeam>>;
let provider: Awaited<ReturnType<typeof startProvider>>;
let sql: postgres.Sql;
let admin: Client, viewer: Client, reviewer: Client, nobody: Client;
const invite = (email, role, by = admin) => by.post("/api/invitations", { email, role });
const add = async (email, role) => joinBy(team.url, (await invite(email, role)).link, email);
const redeem = (link, more = {}, client = nobody) =>
  client.send("POST", "/api/join", { token: tokenOf(link), name: "N", password: PASSWORD, ...more });
const status = async (client, method, path, body) => {
  const response = await client.fetch(method, path, body);
  await response.body?.cancel();
  return response.status;
};

beforeAll(async () => {
  provider = await startProvider();
  team = await startEmptyTeam({ instances: 2, env: { ...provider.env, BX_OIDC_DOMAINS: "Listed.example" } });
  sql = postgres(team.databaseUrl);
  nobody = new Client(team.url);
});
afterAll(async () => {
  await sql?.end();
  await team?.[Symbol.asyncDispose]();
  provider?.close();
});

test("of racing uses of two instances' set-up links, one makes an admin", async () => {
  expect(await nobody.get("/api/meta")).toMatchObject({ setup_pending: true, methods: ["password", "oidc"] });
  const links = await Promise.all(team.instances.map((instance) => instance.setupLink()));
  const replies = await Promise.all(
    [0, 1, 2, 3].map((n) =>
      redeem(links[n % 2], { email: `First${n}@example.com` }, nobody.at(team.instances[n >> 1].url)),
    ),
  );
  expect(replies.map((reply) => reply.status).sort()).toEqual([200, 404, 404, 404]);
  admin = await new Client(team.url).signIn(replies.find((reply) => reply.status === 200).body.email);
  expect(await admin.at(team.instances[1].url).get("/api/me")).toMatchObject({ role: "admin" });
  expect((await nobody.get("/api/meta")).setup_pending).toBe(false);
  [viewer, reviewer] = await Promise.all([add("v@example.com", "viewer"), add("r@example.com", "reviewer")]);
});

test("every route of the document admits its least role and refuses all below", async () => {
  const { paths } = await nobody.get("/api/openapi.json");
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      name: `${method.toUpperCase()} ${path}`,
      operation,
    })),
  );
  const named = (fits) =>
    operations
      .filter(({ operation }) => fits(operation))
      .map(({ name }) => name)
      .sort();
  expect(named((operation) => operation["x-role"] === "anyone")).toEqual([
    "GET /api/live",
    "GET /api/meta",
    "GET /api/openapi.json",
    "GET /api/ready",
    "POST /api/join",
    "POST /api/join/check",
  ]);
  expect(named((operation) => operation["x-terminal"])).toEqual([
    "POST /api/machines",
    "POST /api/revisions",
  ]);
  const terminals = [await viewer.terminal(), await admin.terminal()];
  const callers = [
    [nobody, 0],
    [viewer, 1],
    [reviewer, 2],
    [admin, 3],
    [terminals[0], 1],
    [terminals[1], 3],
  ];
  for (const { name, operation } of operations) {
    const [method, path] = name.replaceAll(/\{\w+\}/g, "0").split(" ");
    const body = operation.requestBody && {};
    const least = ["anyone", "viewer", "reviewer", "admin"].indexOf(operation["x-role"]);
    for (const [client, rank] of callers) {
      const fits = least === 0 || (rank >= least && (operation["x-terminal"] || !terminals.includes(client)));
      const expected = fits ? [200, 400, 404] : [rank === 0 ? 401 : 403];
      expect(expected, `${name} at rank ${rank}`).toContain(await status(client, method, path, body));
    }
    for (const headers of [
      { origin: "http://127.0.0.1:1" },
      { origin: "null" },
      { "sec-fetch-site": "same-site" },
      { "sec-fetch-site": "cross-site" },
    ]) {
      expect(await status(admin.at(team.url, headers), method, path, body), name).toBe(403);
    }
  }
});

test("better-auth's other routes do not exist", async () => {
  const body = {
    email: "x@example.com",
    newEmail: "x@example.com",
    name: "X",
    password: PASSWORD,
    role: "admin",
  };
  for (const path of [
    "sign-up/email",
    "update-user",
    "change-email",
    "update-session",
    "delete-user",
    "link-social",
  ]) {
    expect(await status(viewer, "POST", `/api/auth/${path}`, body)).toBe(404);
  }
});

test("bad input is the sender's error", async () => {
  expect((await nobody.send("POST", "/api/join", { token: "x".repeat(20_000) })).body.error.code).toBe(
    "too_large",
  );
  expect((await viewer.send("GET", "/api/decisions?sandbox=%00")).status).toBe(400);
  expect((await nobody.send("POST", "/api/auth/device/code", { client_id: "bx", scope: "\0" })).status).toBe(
    400,
  );
  expect((await nobody.send("POST", "/api/auth/device/code", { client_id: "other" })).status).toBe(400);
  const broken = { method: "POST", headers: { "content-type": "application/json" }, body: "{" };
  expect((await (await fetch(`${team.url}/api/join`, broken)).json()).error.code).toBe("invalid_request");
});

test("an invitation is stored hashed, binds its address, and works once and only while it stands", async () => {
  const [used, withdrawn, expired] = await Promise.all(
    ["a", "b", "c"].map((name) => invite(`${name}@example.com`, "reviewer")),
  );
  expect(JSON.stringify(await sql`select * from invitations`)).not.toContain(tokenOf(used.link));
  expect((await admin.get("/api/invitations")).invitations).toHaveLength(3);
  await admin.ok("DELETE", `/api/invitations/${withdrawn.id}`);
  await sql`update invitations set expires_at = now() where id = ${expired.id}`;
  expect((await redeem(used.link, { password: "short" })).status).toBe(400);
  expect((await redeem(used.link, { email: "z@example.com" })).body).toEqual({
    email: "a@example.com",
    role: "reviewer",
  });
  for (const { link } of [used, withdrawn, expired]) expect((await redeem(link)).status).toBe(404);
});

test("a terminal's token approves no device, and ends within minutes or on signing out", async () => {
  const terminal = await admin.terminal();
  expect(await status(terminal, "POST", "/api/auth/device/approve", { userCode: "X" })).toBe(403);
  await terminal.post("/api/auth/sign-out");
  expect(await status(terminal, "POST", "/api/machines", {})).toBe(401);
  const late = await admin.terminal();
  await sql`update sessions set expires_at = expires_at - interval '10 minutes' where terminal`;
  expect(await status(late, "POST", "/api/machines", {})).toBe(401);
});

test("removing a person ends their session, stream, links and machines", async () => {
  const leaver = await add("leaver@listed.example", "admin");
  const events = await leaver.at(team.instances[1].url).fetch("GET", "/api/events");
  const reader = events.body.pipeThrough(new TextDecoderStream()).getReader();
  const { enrolment } = await leaver.post("/api/machines", { name: "laptop", home: randomUUID() });
  for (let heard = ""; !heard.includes("event: machines"); ) heard += (await reader.read()).value;
  const { link } = await invite("again@example.com", "admin", leaver);
  await admin.ok("DELETE", `/api/people/${leaver.id}`);
  while (!(await reader.read()).done);
  expect(await status(leaver, "GET", "/api/me")).toBe(401);
  await using database = await connectDatabase(team.databaseUrl);
  const underWay = changeRole(
    { db: database.db, log: { warn() {} } },
    { ...leaver, role: "admin" },
    viewer.id,
    "admin",
  );
  await expect(underWay).rejects.toMatchObject({ code: "forbidden" });
  expect((await redeem(link)).status).toBe(404);
  expect((await sql`select revoked from machines where id = ${enrolment.machine}`)[0].revoked).not.toBeNull();
  expect((await provider.signIn(team.url, { email: leaver.email })).error).toBe("not_invited");
});

describe("OIDC", () => {
  test.each([
    [{ email: "New@listed.example", role: "admin" }, "viewer"],
    [{ email: "invited@example.com" }, "reviewer"],
    [{ email: "r@example.com" }, "reviewer"],
  ])("admits %o as %s", async (claims, role) => {
    if (claims.email.startsWith("invited")) await invite(claims.email, role);
    for (const _ of ["first", "again"]) {
      expect(await provider.signIn(team.url, claims)).toMatchObject({ error: null, me: { role } });
    }
  });

  test.each([
    { email: "x@unlisted.example" },
    { email: "x@sub.listed.example" },
    { email: "x@listed.example", email_verified: false },
    { email: "v@example.com", email_verified: undefined },
    { email: "x@listed.example", aud: "another" },
    { email: "x@listed.example", nonce: "another" },
    { email: "moved@example.com", sub: "r@example.com" },
  ])("refuses %o", async (claims) => {
    expect(await provider.signIn(team.url, claims)).toMatchObject({
      error: expect.any(String),
      me: { error: {} },
    });
  });

  test("a session that began with a pass, by either way, is nobody's without it", async () => {
    const browser = () => new Client(team.url, { origin: team.url, "bx-pass": "kept by one port" });
    const [byPassword, byOidc] = [await browser().signIn("v@example.com"), browser()];
    const { url } = await byOidc.post("/api/auth/sign-in/social", { provider: "oidc" });
    const redirected = new Client(team.url, { cookie: byOidc.headers.cookie });
    await redirected.fetch("GET", provider.vouch(url, { email: "r@example.com" }));
    byOidc.headers.cookie = redirected.headers.cookie;
    for (const client of [byPassword, byOidc]) {
      const visitors = [
        client,
        client.at(team.url, { "bx-pass": "another" }),
        new Client(team.url, { cookie: client.headers.cookie }),
      ];
      expect(await Promise.all(visitors.map((one) => status(one, "GET", "/api/me")))).toEqual([
        200, 401, 401,
      ]);
    }
  });

  test("takes no bare ID token", async () => {
    const client = new Client(team.url);
    const token = provider.idToken({ sub: "r@example.com", email: "r@example.com", email_verified: true });
    await client.post("/api/auth/sign-in/social", { provider: "oidc", idToken: { token } });
    expect(await status(client, "GET", "/api/me")).toBe(401);
  });
});

test("guesses are limited across instances, whatever X-Forwarded-For says", async () => {
  const guesses = Array.from({ length: 14 }, (_, n) =>
    nobody
      .at(team.instances[n % 2].url, { "x-forwarded-for": `192.0.2.${n}` })
      .send("POST", "/api/auth/sign-in/email", {
        email: n % 3 ? "v@example.com" : "V@example.com",
        password: "wrong",
      }),
  );
  const statuses = (await Promise.all(guesses)).map((reply) => reply.status).sort();
  expect(statuses).toEqual([...Array(10).fill(401), ...Array(4).fill(429)]);
  await sql`update attempts set expires_at = now()`;
  await new Client(team.url).signIn("v@example.com");
});

test("a new password ends other sessions, and signing out ends this one", async () => {
  const other = await new Client(team.url).signIn(viewer.email);
  await other.post("/api/auth/change-password", {
    currentPassword: PASSWORD,
    newPassword: "another long password",
  });
  expect(await status(viewer, "GET", "/api/me")).toBe(401);
  await other.at(team.url).post("/api/auth/sign-out");
  expect(await status(other, "GET", "/api/me")).toBe(401);
});

test("one admin always remains, and a command lets a locked-out one back in", async () => {
  expect(await status(admin, "DELETE", `/api/people/${admin.id}`)).toBe(403);
  await admin.ok("PUT", `/api/people/${reviewer.id}/role`, { role: "admin" });
  const steppingDown = [admin, reviewer].map((who) =>
    status(who, "PUT", `/api/people/${who.id}/role`, { role: "viewer" }),
  );
  expect((await Promise.all(steppingDown)).sort()).toEqual([200, 403]);
  const { stdout } = await promisify(execFile)(process.execPath, [MAIN, "admin-link", admin.email], {
    env: team.instances[0].env,
  });
  await redeem(stdout.trim(), { password: "a recovered password" });
  expect(await status(admin, "GET", "/api/me")).toBe(401);
  await admin.signIn(admin.email, "a recovered password");
  const home = randomUUID();
  const { enrolment } = await admin.post("/api/machines", { name: "laptop", home });
  await admin.post("/api/machines", { name: "laptop", home });
  // A restore would bring back the old password and the old credentials.
  for (const [action, subject] of [
    ["password_changed", admin.email],
    ["machine_revoked", enrolment.machine],
  ])
    await expect
      .poll(() => team.instances[0].output)
      .toContain(`"action":"${action}","subject":"${subject}"`);
  const { actions } = await admin.get("/api/actions");
  expect(actions.map(({ action }) => action)).toEqual(
    expect.arrayContaining([
      "signed_in",
      "signed_out",
      "password_refused",
      "role_changed",
      "person_removed",
      "recovery_link_made",
    ]),
  );
  expect(new Set(actions.map(({ detail }) => detail.method))).toEqual(
    new Set([undefined, "password", "oidc", "terminal"]),
  );
});

test("a restored console admits no member by OIDC, nor a newcomer whose removal it may have lost", async () => {
  await using database = await connectDatabase(team.databaseUrl);
  const errors = () =>
    Promise.all(
      ["r@example.com", "unknown@listed.example"].map(
        async (email) => (await provider.signIn(team.url, { email })).error,
      ),
    );
  await settleRestored(database.db);
  const held = await errors();
  await resume(database.db);
  await admin.signIn(admin.email, "a recovered password");
  expect([held, await errors()]).toEqual([
    ["restored", "restored"],
    [null, null],
  ]);
});

test("it outlives Postgres and NATS, and stops cleanly with a stream open", async () => {
  const ready = () => status(nobody, "GET", "/api/ready");
  for (const server of [team.postgres, team.nats]) {
    await server.kill();
    await expect.poll(ready, { timeout: 30_000 }).toBe(503);
    expect(await status(nobody, "GET", "/api/live")).toBe(200);
    expect(await status(admin, "GET", "/api/me")).toBe(server === team.nats ? 200 : 503);
    await server.start();
    await expect.poll(ready, { timeout: 30_000 }).toBe(200);
  }
  const events = await admin.fetch("GET", "/api/events");
  expect(await team.instances[0].stop()).toBe(0);
  expect(await events.text()).toContain("event: ready");
  expect(team.instances[0].output).not.toContain(admin.headers.cookie.split("=")[1].slice(0, 32));
});
