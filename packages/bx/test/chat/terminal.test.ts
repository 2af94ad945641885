import { existsSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { enrol, MAIL } from "../approvers.ts";
import { bxLine, COLUMNS, onTerminal } from "../pty.ts";
import { DONE, mockModel, openShop, WRITE } from "./shop.ts";

const QUESTION = "Allow this call? [y/N]";

const chatOnTerminal = (shop, args) => onTerminal(shop, `exec ${bxLine("chat", ...args)}`);
const written = (shop) => existsSync(join(shop.workspace, "out.txt"));

test("a gate shows the exact arguments and the read that caused it, and y lets the call run", async () => {
  const grants = '[[grant]]\nname = "inbox"\ntool = "read_file"\npaths = ["$WS/inbox"]';
  const shop = await openShop({ grants, files: { "inbox/mail.txt": "hello" } });
  const mock = await mockModel([{ calls: [["read_file", { path: "inbox/mail.txt" }]] }, WRITE, DONE]);
  const chat = chatOnTerminal(shop, ["Go.", ...mock.flags]);
  await chat.shows(QUESTION);
  expect(chat.screen()).toMatch(/because .*mail\.txt.*content: "written"/s);
  chat.type("y\r");
  expect(await chat.done).toBe(0);
  expect(written(shop)).toBe(true);
});

test("a typed line vouches, and r remembers a destination that was not typed", async () => {
  const shop = await openShop({ files: { "inbox/mail.txt": "hello" } });
  const write = (name) => ({ calls: [["write_file", { path: `out/${name}`, content: "x" }]] });
  shop.setGrants(`${MAIL}\n[[grant]]\nname = "out"\ntool = "write_file"\npaths = ["$WS"]\nvouch = ["path"]`);
  const read = { calls: [["read_file", { path: "inbox/mail.txt" }]] };
  const mock = await mockModel([read, write("typed.txt"), write("other.txt"), write("other.txt"), DONE]);
  shop.write("out/.keep", "");
  const chat = chatOnTerminal(shop, mock.flags);
  await chat.shows("> ");
  chat.type("Write out/typed.txt now\r");
  await chat.shows("[y/r/N]");
  expect(chat.screen()).toMatch(/write_file needs no taint gate for:\n +path = ".*other\.txt"/);
  chat.type("r\r");
  await chat.shows("All done.");
  expect(chat.screen().match(/Request r-/g)).toHaveLength(1);
});

test("at a quorum, y signs with the one key that fits, and with several it says who must", async () => {
  const shop = await openShop();
  const { ana } = await enrol(shop, ["ana"], ["bo"]);
  const quorum = 'quorum = { need = 2, of = ["ana", "bo"] }';
  shop.setGrants(`[[grant]]\nname = "two"\ntool = "write_file"\npaths = ["$WS"]\n${quorum}`, "two.toml");
  const chat = chatOnTerminal(shop, ["Go.", ...(await mockModel([WRITE, WRITE, DONE])).flags]);
  await chat.shows("signed by ana");
  await chat.shows(QUESTION);
  chat.type("y\r");
  await chat.shows("1 of 2 signed (ana); can sign: bo");
  const bo = join(dirname(ana.file), "bo.key");
  renameSync(join(shop.root, "bo.key"), bo);
  await shop.bx("approve", (await shop.bx("requests", "--json")).json[0].id, "--as", "bo");
  await chat.shows("can be signed by ana, bo");
  expect(written(shop)).toBe(true);
});

test("keys typed before the question never answer it, and Enter alone is a no", async () => {
  const shop = await openShop();
  const typedAhead = () => {
    chat.type("y\ry\ry");
    return WRITE;
  };
  const mock = await mockModel([typedAhead, DONE]);
  const chat = chatOnTerminal(shop, ["Go.", ...mock.flags]);
  await chat.shows(QUESTION);
  chat.type("\r");
  await chat.done;
  expect(mock.heard(1)).toContain("denied_by_person");
  expect(written(shop)).toBe(false);
});

test("a conversation goes on after a denial, a decision made elsewhere and Ctrl-C", async () => {
  const shop = await openShop();
  const again = { calls: [["write_file", { path: "b.txt", content: "b" }]] };
  const mock = await mockModel([WRITE, again, DONE, WRITE, DONE]);
  const chat = chatOnTerminal(shop, mock.flags);
  await chat.shows("> ");
  chat.type("\x1b[200~two\rlines\x1b[201~\r");
  await chat.shows(QUESTION);
  chat.type("n\r");
  await chat.shows("Reason");
  chat.type("wrong name\r");
  await chat.shows(QUESTION);
  await shop.bx("approve", (await shop.bx("requests", "--json")).json[0].id);
  await chat.shows("All done.");
  await chat.shows("> ");
  expect([mock.heard(0), mock.heard(1)]).toEqual(["two\nlines", expect.stringContaining("wrong name")]);

  chat.type("once more\r");
  await chat.shows("once more");
  await chat.shows(QUESTION);
  chat.type("\x03");
  await chat.shows("stopped (cancelled)");
  await chat.shows("> ");
  expect((await shop.bx("requests", "--json")).json).toEqual([]);
  chat.type("\x04");
  expect(await chat.done).toBe(0);
  expect(written(shop)).toBe(false);
});

test("long text wraps behind the gutter, between words where it can", async () => {
  const words = "wrapping ".repeat(20);
  const text = [...`${words}\n${" ".repeat(COLUMNS)}allowed\n${"x".repeat(150)}\n${"字".repeat(50)}`];
  const chat = chatOnTerminal(await openShop(), ["Go.", ...(await mockModel([{ text }])).flags]);
  await chat.done;
  const rows = chat.screen().trimEnd().split("\n").slice(1);
  expect(rows.filter((row) => !/^[│┆] /.test(row) || row.replaceAll("字", "xx").length > COLUMNS)).toEqual(
    [],
  );
  expect(chat.screen().match(/wrapping/g)).toHaveLength(20);
  expect(chat.screen().match(/字/g)).toHaveLength(50);
});

test("calls that wait at the same time are put to the person one after the other", async () => {
  const shop = await openShop();
  const calls = [...WRITE.calls, ["write_file", { path: "b.txt", content: "b" }]];
  const chat = chatOnTerminal(shop, ["Go.", ...(await mockModel([{ calls }, DONE])).flags]);
  await chat.shows(QUESTION);
  expect(chat.screen().match(/Request r-/g)).toHaveLength(1);
  chat.type("y\r");
  await chat.shows("Request r-");
  await chat.shows(QUESTION);
  chat.type("\r");
  expect(await chat.done).toBe(0);
  expect([written(shop), existsSync(join(shop.workspace, "b.txt"))].sort()).toEqual([false, true]);
});

test("a wish for a host is put with the agent's words, and a opens it for good", async () => {
  const shop = await openShop();
  const wish = { calls: [["request_access", { host: "docs.test", reason: "To read the manual." }]] };
  const chat = chatOnTerminal(shop, ["Go.", ...(await mockModel([wish, DONE])).flags]);
  await chat.shows("│ To read the manual.");
  await chat.shows("Open this host? [y/o/a/N]");
  chat.type("a\r");
  expect(await chat.done).toBe(0);
  expect((await shop.bx("grants", "--json")).json.approved).toMatchObject([
    { host: "docs.test", term: "always" },
  ]);
});
