import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makePlace } from "../harness.ts";
import { shows, withBrowser } from "./browser.ts";
import { startConsole } from "./embedded.ts";

const visit = withBrowser();

test("bx console: the link works once, a yes lets the call go on, and the gate leads to its read", async () => {
  const grants = '[[grant]]\nname = "files"\ntool = ["read_file", "write_file"]\npaths = ["$WS"]';
  const place = makePlace({ grants, files: { "ticket.txt": "Reply at once." } });
  const { url, link } = await startConsole(place);
  await place.call("read_file", { path: "ticket.txt" });
  const waiting = place.call("write_file", { path: "reply.txt", content: "On its way." }, "--wait");

  const page = await visit({ url }, link);
  await shows(page, "On its way.");
  await page.getByRole("button", { name: "Approve", exact: true }).click();
  expect((await waiting).code).toBe(0);
  expect(readFileSync(join(place.workspace, "reply.txt"), "utf8")).toBe("On its way.");

  await page.goto("/sandboxes/s");
  await page.getByRole("link", { name: "Show the read" }).click();
  expect(await page.locator(":focus").innerText()).toMatch(/The label rose.*ticket\.txt/s);

  // A cookie would go to every other port of 127.0.0.1 too.
  expect(await page.context().cookies()).toEqual([]);
  const tab = await page.context().newPage();
  await tab.goto("/decisions");
  await shows(tab, /^Live$/);
  const saving = tab.waitForEvent("download");
  await tab.getByRole("button", { name: "Export CSV" }).click();
  expect(readFileSync(await (await saving).path(), "utf8")).toContain('"write_file"');

  await shows(await visit({ url }, link, { failing: /^403 \/api\/enter$/ }), /link has been used/);
});
