import { afterAll, beforeAll, expect, test } from "vitest";
import { Client, PASSWORD } from "../../../console-api/test/client.ts";
import { startProvider } from "../../../console-api/test/provider.ts";
import { startEmptyTeam } from "../../../console-api/test/team.ts";
import { makePlace } from "../harness.ts";
import { expectAccessible, shows, withBrowser } from "./browser.ts";

let team: Awaited<ReturnType<typeof startEmptyTeam>>;
let provider: Awaited<ReturnType<typeof startProvider>>;
const visit = withBrowser();
beforeAll(async () => {
  provider = await startProvider();
  team = await startEmptyTeam({ env: { ...provider.env, BX_OIDC_DOMAINS: "listed.example" } });
}, 120_000);
afterAll(async () => {
  await team?.[Symbol.asyncDispose]();
  provider?.close();
});

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function signIn(page, password) {
  await page.getByLabel("Email").fill("ana@example.com");
  await page.getByLabel("Password").fill(password);
  await page.keyboard.press("Enter");
}

test("the first admin joins, signs out, signs in to approve a bx login, and is put out when her session ends", async () => {
  const link = await team.instances[0].setupLink();
  const failing = /^(401 \/api\/|404 \/api\/join\/check|400 \/api\/auth\/(device|change-password)$)/;
  const page = await visit(team, link, { failing });
  await page.getByLabel("Name").fill("Ana");
  await expectAccessible(page, "join");
  await signIn(page, PASSWORD);
  await shows(page, "Nothing is waiting");
  // What a server on another port of 127.0.0.1 would be sent.
  const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  expect([cookie, (await fetch(`${team.url}/api/me`, { headers: { cookie } })).status]).toEqual([
    expect.stringContaining("session_token"),
    401,
  ]);
  await press(page, "Sign out");
  await page.getByRole("heading", { name: "Sign in" }).waitFor();
  await page.goto(link);
  await shows(page, "This link has been used");

  const login = makePlace().start(["login", team.url, "--name", "laptop"]);
  const [device, code] = await login.shows(/http\S+user_code=([\w-]+)/);
  await page.goto(device);
  await signIn(page, "not her password");
  await shows(page.getByRole("alert"), "Invalid email or password");
  await expectAccessible(page, "sign-in");
  await signIn(page, PASSWORD);
  await shows(page, code);
  await shows(page, "could enrol a machine and publish the team's policy as ana@example.com");
  await expectAccessible(page, "device");
  await press(page, "Approve this terminal");
  await shows(page, "Go back to your terminal");
  expect(await login.done).toMatchObject({ code: 0, stdout: expect.stringContaining("Enrolled as laptop") });

  await page.goto("/device");
  await page.getByLabel("Code").fill("wrongcod");
  await page.keyboard.press("Enter");
  await press(page, "Approve this terminal");
  await shows(page, "That code is wrong");

  await page.goto("/sign-in?next=/.//elsewhere.example/");
  await signIn(page, PASSWORD);
  await shows(page, "Live");
  expect(page.url()).toBe(`${team.url}/`);

  await press(page, "Change password");
  await page.getByLabel("Current password").fill("not her password");
  await page.getByLabel("New password").fill(`${PASSWORD}2`);
  await press(page, "Change");
  await shows(page.getByRole("alert"), "Invalid password");
  await expectAccessible(page, "password");
  await page.getByLabel("Current password").fill(PASSWORD);
  await press(page, "Change");
  await press(page, "Done");
  await page.reload();
  await shows(page, "Live");

  const elsewhere = await new Client(team.url).signIn("ana@example.com", `${PASSWORD}2`);
  await elsewhere.post("/api/auth/change-password", {
    currentPassword: `${PASSWORD}2`,
    newPassword: `${PASSWORD}3`,
  });
  await elsewhere.post("/api/revisions", { text: "" });
  await page.getByRole("heading", { name: "Sign in" }).waitFor();
});

test("a link of bx console is no way into a team's console", async () => {
  const page = await visit(team, "/enter#token", { failing: /^404 \/api\/enter$/ });
  await page.getByRole("alert").waitFor();
  await expectAccessible(page, "enter");
  await page.getByRole("link").click();
  await page.getByRole("heading", { name: "Sign in" }).waitFor();
});

test("single sign-on says why it refuses, and admits someone at a listed domain", async () => {
  const page = await visit(team, "/");
  async function signOnAs(email) {
    await page.route(/\/authorize\?/, (route) => {
      const location = provider.vouch(route.request().url(), { email });
      return route.fulfill({ status: 302, headers: { location } });
    });
    await press(page, "Use single sign-on");
  }
  await signOnAs("stranger@example.com");
  await shows(page, "That address is not in this team");
  await signOnAs("bo@listed.example");
  await shows(page, "bo@listed.example");
  expect(page.url()).toBe(`${team.url}/`);
});
