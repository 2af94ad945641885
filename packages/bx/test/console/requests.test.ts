// One team for the file. Each test's machines are revoked when it ends, which empties the queue.
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { startSite } from "../../../brokerd/test/sandbox/worker/site.ts";
import { hash, NOON, opened } from "../../../console-api/test/link/fixture.ts";
import { scriptedMachine } from "../../../console-api/test/link/scripted-machine.ts";
import { startTeam, type Team } from "../../../console-api/test/team.ts";
import { SHELL_GRANT } from "../run/place.ts";
import { makeMember } from "../team/member.ts";
import { expectAccessible, shows, withBrowser } from "./browser.ts";

const REFUNDS = `
[[grant]]
name = "tickets"
tool = "tickets.read"
result = { class = "private", untrusted = true }

[[grant]]
name = "refunds"
tool = "billing.refund"
max_taint = "private"
show = ["order", "amount", "currency"]

[[cap]]
name = "refund-day"
tool = "billing.refund"
amount = "amount"
currency = "USD"
limit = "500.00"
per = "24h"
action = "gate"
quorum = { need = 2, of = ["reviewer1@example.com", "reviewer2@example.com"] }
`;
const DEPLOY = '[[grant]]\nname = "deploy"\ntool = "deploy"\nmode = "ask"\nshow = ["target"]\n';

let team: Team;
const visit = withBrowser();
beforeAll(async () => {
  team = await startTeam();
}, 120_000);
afterEach(async () => {
  for (const { id, revoked } of (await team.admin.get("/api/machines")).machines)
    if (!revoked) await team.admin.post(`/api/machines/${id}/revoke`);
});
afterAll(() => team?.[Symbol.asyncDispose]());

const approveButton = (page) => page.getByRole("button", { name: "Approve" });
const whenReady = (page) => page.getByRole("button", { name: "Approve", disabled: false }).waitFor();
const reviewsOf = async ({ machine }) =>
  (await team.viewer.get(`/api/requests?machine=${machine}`)).requests.flatMap(({ id, reviews }) =>
    reviews.map((review) => ({ ...review, request: id })),
  );
const closed = (request, as) => ({ type: "closed", request, time: NOON, as });

test("a blocked connection is approved in the browser, for the term chosen, and then goes through", async () => {
  await using site = await startSite(undefined, { secure: false });
  const host = `127.0.0.1:${site.port}`;
  const member = await makeMember(team, { revision: SHELL_GRANT });
  const [page] = await Promise.all([visit(team.reviewers[0]), member.catchUp()]);
  await shows(page, "Nothing is waiting");
  await expectAccessible(page, "requests-empty");

  const curl = () => member.bx("run", "-s", "build", "--", "curl", "-fs", site.url);
  expect((await curl()).code).toBe(22);
  await member.catchUp();
  await shows(page, `Connections to ${host}, with any method and path, for the rest of session build.`);
  await shows(page, "admin@example.com on laptop");
  await shows(page, "The agent gave no reason");
  await page.getByRole("link", { name: host }).click();
  await expectAccessible(page, "requests-host");
  await page.getByLabel("One command").check();
  await shows(page, "for one command of session build.");
  await approveButton(page).click();
  await shows(page, "The answer is sent");

  await member.catchUp();
  await shows(page, "Approved, and applied.");
  expect(await curl()).toMatchObject({ code: 0, stdout: "hello\n" });
  expect((await curl()).code).toBe(22);
  await page.getByRole("link", { name: "History" }).click();
  await page.getByRole("list", { name: "Closed requests" }).getByText(host).click();
  await shows(page, "reviewer1@example.com approved (one command)");
  await expectAccessible(page, "requests-history");
});

test("a waiting call shows its gates and quorum, refuses a viewer and its owner, and goes on at the second yes", async () => {
  const member = await makeMember(team, { revision: REFUNDS });
  await member.catchUp();
  member.keepForwarding();
  await member.decide("tickets.read", { id: 7 });
  const refund = { order: "A-1042", amount: "740.00", currency: "USD", card: "4000-0000" };
  const call = member.decide("billing.refund", refund, "--wait");
  const [page, viewing, owning] = await Promise.all(
    [team.reviewers[1], team.viewer, team.admin].map((person) => visit(person)),
  );
  await shows(page, "this call would make 740.00 USD, over the limit of 500.00 USD");
  await shows(page, /read untrusted content \(tool:tickets\.read/);
  await shows(page, '"A-1042"');
  await shows(page, "1 withheld card");
  expect(await page.content()).not.toContain(refund.card);

  await shows(viewing, "You cannot approve this. A viewer cannot review");
  await viewing.keyboard.press("Alt+a");
  await viewing.keyboard.press("d");
  await approveButton(viewing).click({ force: true });
  expect(await viewing.getByRole("dialog").count()).toBe(0);
  expect(await viewing.getByRole("link", { name: "People" }).count()).toBe(0);
  await shows(owning, "You own this machine");
  expect(await owning.getByRole("button", { disabled: true }).allInnerTexts()).toEqual(["Approve"]);
  expect(await reviewsOf(member)).toEqual([]);

  await member.review((await member.requests())[0]);
  await shows(page, /1 of 2.*Yes from reviewer1@example.com. Can review: reviewer2@example.com/);
  await whenReady(page);
  await expectAccessible(page, "requests");
  await approveButton(page).click();
  await shows(page, "Approved, and applied.");
  expect((await call).code).toBe(0);
});

test("a review of a request that has changed is refused, and its successor is read and denied by keyboard", async () => {
  const member = await makeMember(team, { revision: DEPLOY.replace('mode = "ask"\n', ""), grants: DEPLOY });
  const deploy = () => member.decide("deploy", { target: "eu", tag: "v2" }, "--json");
  await member.catchUp();
  await deploy();
  const [page] = await Promise.all([visit(team.reviewers[0]), member.catchUp()]);
  member.setGrants(DEPLOY.replace('["target"]', '["target", "tag"]'));
  const fresh = (await deploy()).json;
  await whenReady(page);
  await page.keyboard.press("Alt+a");
  await shows(page, "The answer is sent");
  await member.catchUp();
  await shows(page, "Refused by the machine: stale_review");
  await shows(page, "This request has changed");
  await page.keyboard.press("Alt+a");

  await page.keyboard.press("j");
  await shows(page, '"v2"');
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.getByRole("dialog", { name: "Deny deploy" }).waitFor();
  await expectAccessible(page, "requests-deny");
  await page.keyboard.type("just not today");
  await page.keyboard.press("Control+Enter");
  await shows(page, "The answer is sent");
  await member.catchUp();
  await shows(page, "Denied, and applied.");
  expect(await reviewsOf(member)).toMatchObject([
    { request: fresh.request, verdict: "denied", reason: "just not today", state: "applied" },
    { verdict: "approved", state: "refused" },
  ]);
});

test("no press lands on what has just taken another's place", async () => {
  const speaker = await scriptedMachine(team, "laptop");
  await speaker.tell(opened("r-1", { tool: "first" }), opened("r-2", { tool: "second" }));
  const page = await visit(team.reviewers[0]);
  const rows = () => page.getByRole("list", { name: "Open requests" }).locator("strong").allInnerTexts();
  await approveButton(page).hover();
  await whenReady(page);
  await page.mouse.down();
  await speaker.tell(closed("r-1", "superseded"), opened("r-3", { tool: "third", replaces: "r-1" }));
  await shows(page, "This request has changed");
  await page.mouse.up();
  await page.mouse.click(...(await centreOf(approveButton(page))));
  await expect.poll(rows, { timeout: 20_000 }).toEqual(["first", "second", "third"]);
  await shows(page.getByRole("article"), "Call first");

  // The page's own clock stands still, so however slow this machine is, these presses come at once.
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
  });
  await page.keyboard.press("j");
  await shows(page.getByRole("article"), "Call second");
  await page.keyboard.press("Alt+a");
  await page.mouse.click(...(await centreOf(approveButton(page))));
  await page.mouse.down();
  await page.evaluate(() => delete performance.now);
  await whenReady(page);
  await page.mouse.up();

  await speaker.tell(opened("r-2", { tool: "second", version: hash("another under the same id") }));
  await shows(page, "This request changed while you had it open");
  expect(await page.getByRole("button", { disabled: true }).allInnerTexts()).toEqual(["Approve", "Deny…"]);
  await page.keyboard.press("Alt+a");

  await page.keyboard.press("j");
  await shows(page.getByRole("article"), "Call third");
  await approveButton(page).dblclick();
  await shows(page, "The answer is sent");
  expect(await reviewsOf({ machine: speaker.id })).toMatchObject([{ request: "r-3" }]);
  await page.getByRole("link", { name: "Clear closed" }).click();
  await expect.poll(rows, { timeout: 20_000 }).toEqual(["third", "second"]);
});

test("the keyboard does not approve a request whose end is off the screen", async () => {
  const speaker = await scriptedMachine(team, "laptop");
  await speaker.tell(opened("r-1", { shown: { command: `ls${"\n".repeat(120)}the rest` } }));
  const page = await visit(team.reviewers[0]);
  await whenReady(page);
  await page.keyboard.press("Alt+a");
  const { y } = await page
    .getByText("the rest")
    .evaluate((text) => ({ y: text.getBoundingClientRect().bottom }));
  expect(y).toBeLessThan(page.viewportSize().height);
  await whenReady(page);
  expect(await reviewsOf({ machine: speaker.id })).toEqual([]);
  await page.keyboard.press("Alt+a");
  await shows(page, "The answer is sent");
});

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("markup in every field stays text, and what is hidden is shown", async () => {
  const markup = (field) => `<img src=x onerror=alert(1)><script>alert("${field}")</script>\u202e\u001b`;
  const shown = (field) => markup(field).replace("\u202e\u001b", "\\u202e\\u001b");
  const texts = ["sandbox", "session", "program", "tool", "destination", "agent_reason"];
  const id = "<b>../?#%</b>";
  const speaker = await scriptedMachine(team, "laptop");
  await speaker.tell(
    opened(id, {
      ...Object.fromEntries(texts.map((field) => [field, markup(field)])),
      version: hash(id),
      gates: ["own", "taint"],
      notes: [markup("note")],
      grants: [markup("grant")],
      reasons: ["cap", "conflict"].map((kind) => ({ gate: "own", kind, text: markup(kind) })),
      shown: { [markup("name")]: `${markup("value")}\n`, long: "w".repeat(600) },
      withheld: [markup("withheld")],
      withheld_count: 3,
      quorums: [{ gate: "own", need: 1, of: [{ name: markup("approver") }] }],
    }),
  );
  const page = await visit(team.reviewers[0]);
  await page.getByRole("list", { name: "Open requests" }).getByRole("link").click();
  await page.keyboard.press("d");
  await page.getByLabel("Reason").fill(markup("denial"));
  await page.getByRole("dialog").getByRole("button", { name: "Deny" }).click();
  await shows(page, "The answer is sent");
  await page.reload();
  await shows(page, "The answer is sent");

  const text = await page.getByRole("article").innerText();
  for (const field of [...texts, "note", "grant", "cap", "name", "value", "withheld", "approver", "denial"])
    expect(text).toContain(shown(field));
  expect(text).toContain(`Warning. ${shown("conflict")}`);
  expect(text).toContain(`The agent's own words, which nobody has checked\n${shown("agent_reason")}`);
  expect(text).toContain(id);
  expect(await page.locator("main :is(img, script, b)").count()).toBe(0);
  expect(await page.content()).not.toContain("\u202e");
  await expectAccessible(page, "requests-markup");
});

test("the page says when it is offline, and catches up", async () => {
  const speaker = await scriptedMachine(team, "laptop");
  const page = await visit(team.viewer, "/", { failing: /^ERR_/ });
  await shows(page, "Live");
  await team.instances[0].kill();
  await shows(page, "What you see may be out of date");
  await team.instances[0].start();
  await speaker.tell(opened("r-1", { tool: "meanwhile" }));
  await shows(page, "Call meanwhile");
  await page.getByText("What you see may be out of date").waitFor({ state: "detached" });
});
