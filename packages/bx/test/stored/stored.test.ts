// Every version must open what each earlier one stored. write.ts makes a version's folder.
import { cpSync, globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PRODUCT_VERSION } from "@boxmaker/bxcore";
import { describe, expect, test } from "vitest";
import { Client } from "../../../console-api/test/client.ts";
import { openSql } from "../../../console-api/test/taps.ts";
import { startEmptyTeam } from "../../../console-api/test/team.ts";
import { DONE, mockModel } from "../chat/shop.ts";
import { makePlace } from "../harness.ts";
import { answersOf, countRows, FOLDER, VERSIONS } from "./fixture.ts";

/** Their rows expire by Postgres's own clock. */
const SWEPT = ["attempts", "sessions"];

/** Turns the clock back to when the data was written, or its request would have expired. */
const clockAt = (time) => `
const behind = ${Date.now() - Date.parse(time)}, Real = Date, now = () => Real.now() - behind;
globalThis.Date = new Proxy(Real, {
  construct: (_, given) => (given.length > 0 ? new Real(...given) : new Real(now())),
  get: (_, name) => (name === "now" ? now : Real[name]),
});`;

test("this version has stored data", () => expect(VERSIONS).toContain(PRODUCT_VERSION));

describe.for(VERSIONS)("what %s stored", (version) => {
  const stored = join(FOLDER, version);
  const seen = JSON.parse(readFileSync(join(stored, "seen.json"), "utf8"));
  const verify = ["audit", "verify", "--head", `${seen.head.seq}:${seen.head.sha256}`, "--json"];

  function restore() {
    const place = makePlace();
    cpSync(join(stored, "home"), place.home.root, { recursive: true });
    place.env.NODE_OPTIONS = `--require "${place.write("clock.cjs", clockAt(seen.time))}"`;
    return place;
  }

  test("the home answers as it did, with its snapshot and from its log alone", async () => {
    const place = restore();
    expect(await answersOf(place, Object.keys(seen.commands))).toMatchObject(seen.commands);
    await place.bx("down");
    for (const file of globSync(join(place.home.audit, "snapshot.*"))) rmSync(file);
    expect(await answersOf(place, Object.keys(seen.commands))).toMatchObject(seen.commands);

    const model = await mockModel([DONE]);
    expect(await place.bx("chat", "Go on.", "--session", "talk", ...model.flags)).toMatchObject({ code: 0 });
    expect(JSON.stringify(model.requests[0].body)).toContain("buy milk");
    expect((await place.run(verify)).json).toMatchObject({ ok: true, tornBytes: 0 });
  });

  test("the console opens its database, takes the spool, and answers the request that waited", async () => {
    const place = restore();
    const env = { NODE_OPTIONS: place.env.NODE_OPTIONS };
    await using team = await startEmptyTeam({ from: join(stored, "team"), env });
    await using sql = openSql(team);
    const rows = await countRows(sql);
    for (const [table, count] of Object.entries(seen.rows))
      if (!SWEPT.includes(table)) expect(rows[table], table).toBeGreaterThanOrEqual(count);
    const admin = await new Client(team.url).signIn("admin@example.com");
    // Lists alone: signing in has added an action, and a cursor is no part of the data.
    for (const [path, answer] of Object.entries(seen.routes)) {
      const now = await admin.get(path);
      for (const [name, list] of Object.entries(answer).filter(([, value]) => Array.isArray(value)))
        expect(now[name].slice(now[name].length - list.length), path).toMatchObject(list);
    }

    const enrolment = JSON.parse(readFileSync(place.home.team.enrolment, "utf8"));
    const moved = { ...enrolment, console: team.url, servers: [team.nats.url] };
    writeFileSync(place.home.team.enrolment, JSON.stringify(moved));
    const [{ id, version: shown }] = seen.commands.requests;
    const reviewer = await new Client(team.url).signIn("reviewer1@example.com");
    await reviewer.post(`/api/requests/${enrolment.machine}/${id}/reviews`, {
      version: shown,
      verdict: "approved",
    });
    // A spool file that could not be read would be warned of.
    expect(await place.bx("forward", "--once")).toMatchObject({ code: 0, stderr: "" });
    expect(JSON.stringify(await admin.get("/api/decisions"))).toContain("spooled");
    expect(await sql`select * from gaps`).toHaveLength(0);
    expect(await place.bx("decide", "refund", '{"amount":300}', "-s", "till")).toMatchObject({ code: 0 });
  });
});
