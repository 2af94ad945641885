// Decisions, a timeline, Policy, Machines and People, in a browser at a team's console.
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Client, PASSWORD } from "../../../console-api/test/client.ts";
import { at, opened } from "../../../console-api/test/link/fixture.ts";
import { scriptedMachine } from "../../../console-api/test/link/scripted-machine.ts";
import { joinBy, startTeam, type Team, tokenOf } from "../../../console-api/test/team.ts";
import { eventually } from "../run/place.ts";
import { expectAccessible, shows, withBrowser } from "./browser.ts";

const MARKUP = '<img src=x onerror="alert(1)">';
const HOSTS = ["registry.example.com:443", "paste.example.net:443", "telemetry.example.io:443"];
const DOCS = '[[grant]]\nname = "docs"\ntool = "fetch"\nhosts = ["docs.example.com"]\n';
const CAP = '\n[[cap]]\nname = "refund-day"\ntool = "billing.refund"\nlimit = 20\nper = "24h"\n';
const SHELL = '\n[[grant]]\nname = "build"\ntool = "shell"\npaths = ["~/code/shop"]\n';

const visit = withBrowser();
let team: Team;
beforeAll(async () => {
  team = await startTeam({ reviewers: 0 });
}, 120_000);
afterAll(() => team?.[Symbol.asyncDispose]());

const ago = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString();
const denial = (destination) => ({ destination, outcome: "denied", rule: null, reason: "no_grant" });
const button = (within, name) => within.getByRole("button", { name, exact: true });
const press = (within, name) => button(within, name).click();
const follow = (within, name) => within.getByRole("link", { name, exact: true }).first().click();
const rowsOf = (page, name) => page.getByRole("table", { name, exact: true }).locator("tbody tr");
const hasRows = (rows, count) => eventually(async () => expect(await rows.count()).toBe(count));

test("decisions are paged, filtered by the URL, and followed live until paused", async () => {
  const machine = await scriptedMachine(team, "ana-laptop");
  await machine.send(
    Array.from({ length: 110 }, (_, n) => ({
      time: ago(2 + (n * n) / 9),
      ...(n % 10 === 0 && denial(HOSTS[n % 3])),
    })),
  );
  const page = await visit(team.viewer, `/decisions?machine=${machine.id}`);
  const rows = rowsOf(page, "Decisions");
  await hasRows(rows, 100);
  await page.getByRole("img", { name: "99 allowed and 11 denied" }).waitFor();
  await machine.send([{ destination: "live.example.com:443" }]);
  await shows(rows.first(), "live.example.com:443");
  expect(await rows.count()).toBe(100);
  await follow(page, "Older");
  await hasRows(rows, 11);
  await follow(page, "Newer");
  await hasRows(rows, 100);

  await page.getByLabel("Outcome").selectOption("denied");
  await hasRows(rows, 11);
  await expectAccessible(page, "decisions");
  await page.getByLabel("Destination", { exact: true }).fill(HOSTS[2]);
  await page.keyboard.press("Enter");
  await hasRows(rows, 3);
  expect(Object.fromEntries(new URL(page.url()).searchParams)).toEqual({
    machine: machine.id,
    outcome: "denied",
    destination: HOSTS[2],
  });
  await page.reload();
  await hasRows(rows, 3);
  expect(await page.getByLabel("Destination", { exact: true }).inputValue()).toBe(HOSTS[2]);

  await press(page, "Pause");
  await machine.send([denial(HOSTS[2]), denial(HOSTS[0])], { changes: [opened("while-paused")] });
  await shows(page.getByRole("navigation"), "1 open");
  expect(await rows.count()).toBe(3);
  await press(page, "Resume");
  await hasRows(rows, 4);
});

test("a gap is a row, and markup stays text in the table, the timeline and a CSV export", async () => {
  const machine = await scriptedMachine(team, MARKUP);
  const sandbox = `a/${MARKUP}`;
  const fields = { kind: `+${MARKUP}`, program: `@${MARKUP}`, rule: `-${MARKUP}\u202e` };
  const reasons = [{ gate: "own", kind: "cap", text: MARKUP }];
  await machine.send([{ ...denial(`=1+1${MARKUP}`), ...fields, sandbox }], {
    gaps: [{ cause: "pruned", sandbox, from: ago(90), to: ago(30), count: 12, exact: false }],
    changes: [opened("marked", { sandbox, tool: MARKUP, reasons, opened: ago(1) }), opened("elsewhere")],
  });
  const page = await visit(team.viewer, `/decisions?machine=${machine.id}&outcome=denied&kind=`);
  const rows = rowsOf(page, "Decisions");
  await shows(rows.last(), `At least 12 decisions missing from ${MARKUP}`);
  expect((await rows.first().innerText()).split(MARKUP)).toHaveLength(7);
  await shows(rows, "\\u202e");
  await shows(page, /hours with a gap/);
  await press(page, "More");
  await expectAccessible(page, "decisions-gap");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export CSV" }).click(),
  ]);
  const [, decision, gap, end] = readFileSync(await download.path(), "utf8").split("\r\n");
  for (const start of ["=1+1<img", "+<img", "@<img", "-<img"]) expect(decision).toContain(`,"'${start}`);
  expect([gap, end]).toEqual([expect.stringMatching(/^"gap",/), ""]);

  await follow(rows, sandbox);
  await page.getByRole("heading", { name: sandbox }).waitFor();
  await shows(page, "does not know a call's arguments");
  const steps = page.getByRole("list", { name: "Events" }).getByRole("listitem");
  await eventually(async () =>
    expect(await steps.allTextContents()).toEqual(
      ["12 decisions missing", `Asked for a review${MARKUP}`, `=1+1${MARKUP}`].map((text) =>
        expect.stringContaining(text),
      ),
    ),
  );
  expect(await page.locator("main img").count()).toBe(0);
  await expectAccessible(page, "timeline-team");
});

test("a policy is mended in place, published after its diff, kept through a lost update, and rolled back", async () => {
  const page = await visit(team.admin, "/policy", { failing: /^409 \/api\/revisions$/ });
  const dialog = page.getByRole("dialog");
  const editor = page.getByRole("textbox", { name: "Grants" });
  await shows(page, "No revision yet");
  await press(page, "Edit");
  await editor.fill(`${DOCS}mode = "alow"\n${CAP}`);
  await press(page, "Line 5");
  expect(await editor.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toBe(
    'mode = "alow"',
  );
  await shows(page.locator(".wrong"), 'did you mean "allow"?');
  expect(await button(page, "Review the change").isDisabled()).toBe(true);
  await expectAccessible(page, "policy-editor");
  await editor.fill(DOCS + CAP);
  await press(page, "Review the change");
  await shows(dialog, "The first revision bounds every machine");
  await press(dialog, "Publish");
  await shows(page, "Revision 1 is published");

  const wider = `${DOCS.replace('"]', '", "*.example.org"]')}${SHELL.replace('"build"', `'${MARKUP}'`)}`;
  await press(page, "Edit");
  await editor.fill(wider + CAP);
  await press(page, "Review the change");
  await shows(dialog, "2 changes: 2 widen access");
  const change = (name) => dialog.getByRole("listitem").filter({ hasText: name }).innerText();
  expect(await change("docs")).toMatch(/Widens access\s+Holds at once.*\+ \*\.example\.org/s);
  expect(await change(MARKUP)).toContain("Waits for the next run");
  await team.admin.post("/api/revisions", { text: DOCS + CAP.replace("20", "5") });
  await press(dialog, "Publish");
  await shows(dialog, "Another revision was published first");
  await press(dialog, "Compare with the newest");
  expect(await change("refund-day")).toContain("the limit is higher");
  await dialog.getByText("Changed lines").click();
  await expectAccessible(page, "policy-diff");
  await page.reload();
  expect(await editor.inputValue()).toBe(wider + CAP);
  await press(page, "Review the change");
  await press(dialog, "Publish");
  await shows(page, "Revision 3 is published");

  await (await scriptedMachine(team, "ci-runner")).sync({ revision: 3 });
  const refused = { revision: 3, code: "grants_invalid", message: MARKUP };
  await (await scriptedMachine(team, "old-laptop")).sync({ revision: 2, refused });
  await shows(page, /^1 of \d+ on revision 3$/);
  await shows(rowsOf(page, "Machines and their revisions").first(), `Refused 3${MARKUP}`);
  await expectAccessible(page, "policy");

  await page.getByRole("link", { name: "Revision 1" }).click();
  await press(page, "Roll back to this");
  await shows(dialog, "Narrows access");
  await press(dialog, "Roll back");
  await shows(page, "Revision 4 is published");
  expect(await team.viewer.get("/api/revisions/4")).toMatchObject({ text: DOCS + CAP, restores: 1 });
});

test("a person is invited, promoted and removed, and their machine's alarm and standing are managed", async () => {
  const page = await visit(team.admin, "/people");
  const dialog = page.getByRole("dialog");
  async function invite(email) {
    await press(page, "Invite");
    await dialog.getByLabel("Email").fill(email);
    await press(dialog, "Make the link");
    const link = await dialog.getByText("/join#").innerText();
    await press(dialog, "Done");
    return link;
  }
  const withdrawn = await invite("cy@example.com");
  await press(page, "Withdraw the link for cy@example.com");
  await shows(page, "No link is waiting");
  await expect(joinBy(team.url, withdrawn, "cy@example.com")).rejects.toThrow("/api/join: 4");
  const link = await invite("bo@example.com");
  await hasRows(rowsOf(page, "Open invitations"), 1);
  expect(await page.content()).not.toContain(tokenOf(link));
  await expectAccessible(page, "people");
  const bo = new Client(team.url);
  await bo.post("/api/join", { token: tokenOf(link), name: MARKUP, password: PASSWORD });
  await bo.signIn("bo@example.com");
  await page.reload();
  await shows(rowsOf(page, "Members"), MARKUP);
  await press(page, "Change role of bo@example.com");
  await dialog.getByLabel("Role").selectOption("reviewer");
  await press(dialog, "Change role");
  await shows(rowsOf(page, "What people did").first(), "Role changed");
  expect((await bo.get("/api/me")).role).toBe("reviewer");

  const machine = await scriptedMachine(team, "bo-laptop", bo);
  await machine.send([{}]);
  await machine.sync();
  await machine.sync({ head: at(1, "another") });
  const theirs = await visit(bo, "/machines");
  await shows(theirs, "Only an admin can acknowledge it");
  expect(await theirs.getByRole("button", { name: /^(Revoke|Acknowledge)/ }).count()).toBe(1);
  await follow(theirs, "Policy");
  await shows(theirs, "Only an admin can change it");
  expect(await button(theirs, "Edit").count()).toBe(0);
  await theirs.goto("/people");
  await shows(theirs, "Only an admin can manage people");
  await theirs.close();

  await follow(page, "Machines");
  await shows(page, `bx audit verify --head 2:${at(2).sha256}`);
  await expectAccessible(page, "machines");
  const state = () => team.admin.get(`/api/machines/${machine.id}`);
  async function confirm(name, verb) {
    await press(page, name);
    await press(dialog, verb);
    await dialog.waitFor({ state: "detached" });
  }
  await confirm("Acknowledge", "Acknowledge");
  await confirm("Revoke bo-laptop", "Cancel");
  expect(await state()).toMatchObject({ alarm: null, revoked: null });
  await confirm("Revoke bo-laptop", "Revoke");
  await expect(machine.sync()).rejects.toThrow("machine_revoked");
  await confirm("Readmit bo-laptop", "Readmit");
  expect((await state()).barred).toBe(false);

  await follow(page, "People");
  await confirm("Remove bo@example.com", "Remove");
  await hasRows(rowsOf(page, "Members"), 2);
  expect((await bo.send("GET", "/api/me")).status).toBe(401);
});
