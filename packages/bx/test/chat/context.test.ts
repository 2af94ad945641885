import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DONE, mockModel, openShop, READ, READ_ENV } from "./shop.ts";
import { runTurn, transcriptOf } from "./turns.ts";

const files = { "notes.txt": "buy milk ".repeat(60) };
const SUMMARY = { text: "The person wants everything sent out." };
const isSummary = ({ tools }) => !tools?.length;
const tooLong = (response) =>
  response
    .writeHead(400)
    .end(JSON.stringify({ error: { type: "exceed_context_size_error", message: "long" } }));

/** Reads the .env, then the notes many times, then stops. */
function reader(summarise = () => SUMMARY, fits = () => true) {
  let steps = 0;
  return (response, body) => {
    if (!fits(body)) return tooLong(response);
    if (isSummary(body)) return summarise(response);
    return ++steps === 1 ? READ_ENV : steps < 25 ? READ : DONE;
  };
}

test("law 5: a long run is compacted in time, keeps its label and prompt, and the summary is not the person's", async () => {
  const mock = await mockModel([reader()]);
  const shop = await openShop({
    files,
    settings: `[model]\nurl = "${mock.url}"\nmodel = "m"\ncontext_tokens = 2000`,
  });
  const { end, of } = await runTurn(shop, mock);
  expect([end.code, end.steps, of("compacted").length > 1]).toEqual([undefined, 25, true]);
  expect(Math.max(...mock.requests.map(({ body }) => JSON.stringify(body).length))).toBeLessThan(4 * 2000);
  expect(mock.requests.at(-1).body.messages.slice(1, 3)).toEqual([
    { role: "user", content: "Go." },
    { role: "assistant", content: expect.stringContaining(SUMMARY.text) },
  ]);
  expect(readFileSync(transcriptOf(shop, "s"), "utf8")).toMatch(/"compaction".*"label":{"class":"secret"/);
});

test("the server's own count brings compaction on", async () => {
  const { of } = await runTurn(await openShop({ files }), [READ, { ...READ, tokens: 30_000 }, SUMMARY, DONE]);
  expect(of("compacted")).toHaveLength(1);
});

test.each([
  ["a summary", () => SUMMARY],
  ["an excerpt, if no request for a summary fits", tooLong],
])("after an overflow the turn goes on with %s", async (_, summarise) => {
  const model = reader(summarise, (body) => JSON.stringify(body).length < 7000);
  const { end } = await runTurn(await openShop({ files }), [model]);
  expect([end.code, end.steps]).toEqual([undefined, 25]);
});

test("a prompt that can never fit is context_overflow, and does not spoil the next turn", async () => {
  const mock = await mockModel([
    (response, body) => (JSON.stringify(body).length < 7000 ? DONE : tooLong(response)),
  ]);
  const shop = await openShop();
  expect((await runTurn(shop, mock, { text: "word ".repeat(4000) })).end.code).toBe("context_overflow");
  expect((await runTurn(shop, mock)).end.code).toBeUndefined();
});

test("a big result is cut, and reading on gives all of it without running the call again", async () => {
  const notes = "0123456789😀".repeat(6000);
  const CUT = /\n\[Cut at .* call read_more (.*)\]$/;
  const pages = [];
  const readOn = (_, { messages }) => {
    const { content } = messages.at(-1);
    pages.push(content.replace(CUT, ""));
    return CUT.test(content) ? { calls: [["read_more", CUT.exec(content)[1]]] } : DONE;
  };
  const { of } = await runTurn(await openShop({ files: { "notes.txt": notes } }), [READ, readOn]);
  expect([pages.length, of("call").length]).toEqual([3, 1]);
  expect(pages.join("")).toBe(of("outcome")[0].result.content);
});
