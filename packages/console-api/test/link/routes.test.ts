import { Enrolment } from "@boxmaker/bxcore";
import { Hono } from "hono";
import { expect, test } from "vitest";
import { createApp } from "../../src/http/app.ts";
import { publishedChanges } from "../../src/revisions/preview.ts";
import { hash, opened, person, twoInstances } from "./fixture.ts";

const team = twoInstances();
const URL = "https://console.example.com";

async function call(role, path, body?) {
  const identify = async () => ({ person: person(role, role), terminal: false });
  const app = createApp(team.one, {
    url: URL,
    page: "/absent",
    signIn: { identify, routes: new Hono() },
    stopping: new AbortController().signal,
  });
  const post = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await app.request(`/api/${path}`, body && post);
  return { http: response.status, ...(await response.json()) };
}

test("anyone enrols and revokes their own machine, and only an admin clears an alarm", async () => {
  expect((await call("viewer", "machines", { name: "a\u001b[2J", home: "h" })).http).toBe(400);
  const { enrolment } = await call("viewer", "machines", { name: "laptop", home: "h\n" });
  expect(Enrolment.parse(enrolment).console).toBe(URL);
  const path = `machines/${enrolment.machine}`;
  expect((await call("reviewer", `${path}/revoke`, {})).http).toBe(403);
  expect((await call("viewer", `${path}/acknowledge`, {})).http).toBe(403);
  expect((await call("admin", `${path}/acknowledge`, {})).http).toBe(200);
  expect((await call("viewer", `${path}/revoke`, {})).revoked).toEqual(expect.any(String));
  expect((await call("viewer", "machines")).machines).toMatchObject([
    { name: "laptop", owner: "viewer@example.com" },
  ]);
  expect((await call("viewer", "machines/m000000000000")).http).toBe(404);
});

test("a viewer sees a request, and a reviewer answers it", async () => {
  const machine = await team.machine();
  await machine.tell(opened("r-1"));
  const [path, yes] = [`requests/${machine.id}/r-1`, { version: hash("r-1"), verdict: "approved" }];
  expect((await call("viewer", "requests")).requests).toMatchObject([
    { cannot: { deny: { code: "forbidden" } } },
  ]);
  expect((await call("viewer", `${path}/reviews`, yes)).http).toBe(403);
  expect((await call("reviewer", `${path}/reviews`, yes)).status).toBe("sent");
  expect((await call("admin", `${path}/reviews`, yes)).http).toBe(409);
  expect((await call("viewer", path)).reviews).toMatchObject([{ by: "reviewer@example.com", state: "sent" }]);
  for (const bad of ["requests?after=1", "requests?limit=0", `${path}%00`])
    expect((await call("viewer", bad)).http).toBe(400);
});

test("only an admin publishes, and a bad text comes back with its problems", async () => {
  expect((await call("reviewer", "revisions", { text: "" })).http).toBe(403);
  const problems = [{ line: 2 }];
  expect(await call("admin", "revisions", { text: "\n[[" })).toMatchObject({
    http: 400,
    error: { code: "grants_invalid" },
    problems,
  });
  expect(await call("admin", "revisions/check", { text: "\n[[" })).toMatchObject({ http: 200, problems });
  expect(await call("admin", "revisions", { text: "# none" })).toEqual({ http: 200, number: 1 });
  expect((await call("admin", "revisions/1/restore", { base: 0 })).http).toBe(409);
  expect((await call("admin", "revisions/1/restore", { base: 1 })).number).toBe(2);
  expect(await call("viewer", "revisions/2")).toMatchObject({ text: "# none", restores: 1 });
  expect((await call("reviewer", "revisions/check", { text: "" })).http).toBe(403);
  expect((await call("reviewer", "revisions/diff", { text: "", base: 0 })).http).toBe(403);
  expect(await call("viewer", "revisions/1/changes")).toMatchObject({
    first: true,
    hunks: [{ lines: ["+# none"] }],
  });
  expect(await call("viewer", "revisions/2/changes")).toMatchObject({ first: false, hunks: [] });
  const changesOf = publishedChanges(team.one);
  expect(await changesOf(1)).toBe(await changesOf(1));
  expect((await call("viewer", "revisions/99999999999")).http).toBe(400);
  expect(Object.keys((await call("viewer", "openapi.json")).paths)).toContain(
    "/api/requests/{machine}/{request}",
  );
});
