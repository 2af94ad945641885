import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LOOPD } from "../../src/services/companions.ts";
import { DONE, mockModel, openShop, READ, READ_ENV, WRITE } from "./shop.ts";
import { byHistory, kill, logged, runTurn, startTurn, transcriptOf } from "./turns.ts";

const grants = '[[grant]]\nname = "children"\ntool = "delegate"\n';
const DELEGATE = { calls: [["delegate", { task: "Look into it." }]] };

function family(child, parent = [DELEGATE, DONE]) {
  return [(response, body) => byHistory(body.messages[1].content === "Go." ? parent : child)(response, body)];
}

test("law 5: a child starts at its parent's label, and raises the parent before its words arrive", async () => {
  const shop = await openShop({ grants });
  const turn = await runTurn(shop, family([READ_ENV, { text: "It is hunter2." }], [READ, DELEGATE, DONE]));
  expect(turn.of("state").map(({ child, state }) => `${child ? "child" : "parent"} ${state.taint}`)).toEqual([
    "parent public",
    "parent private",
    "child private",
    "child secret",
    "parent secret",
  ]);
  expect([turn.mock.heard(2), turn.mock.heard(4)]).toEqual([
    expect.stringMatching(/not from the person.*Look into it/s),
    "It is hunter2.",
  ]);
  expect(readFileSync(transcriptOf(shop, "s"), "utf8").split("hunter2")[0]).toContain('"class":"secret"');
  expect(turn.end.steps).toBe(5);
});

test("law 5: a child that fails raises its parent too", async () => {
  const mock = await mockModel(family([READ_ENV]));
  const shop = await openShop({
    grants,
    settings: `[model]\nurl = "${mock.url}"\nmodel = "m"\nmax_taint = "private"`,
  });
  const turn = await runTurn(shop, mock);
  expect([turn.end.code, mock.requests.length]).toEqual(["taint_too_high", 2]);
  expect(await turn.admin.session("s")).toMatchObject({ taint: "secret" });
});

test("depth is bounded, and children spend their parent's steps", async () => {
  const shop = await openShop({ grants });
  const deep = await runTurn(shop, [byHistory([DELEGATE, DONE])]);
  expect(deep.of("delegated")).toHaveLength(2);
  expect(deep.of("outcome")[0]).toMatchObject({ outcome: "denied", reason: "limit_reached" });

  const twins = { calls: [...DELEGATE.calls, ...DELEGATE.calls] };
  const busy = await runTurn(shop, family(Array(9).fill(READ), [twins]), { session: "t", max_steps: 6 });
  expect([busy.end.code, busy.end.steps, busy.mock.requests.length]).toEqual(["limit_reached", 6, 6]);
});

test("a child's gate is shown, and the child goes on after loopd is killed", async () => {
  const shop = await openShop({ grants });
  const turn = await startTurn(shop, family([WRITE, { text: "Written." }]));
  await turn.gate();
  await kill(shop, LOOPD);
  await turn.review(0);
  expect(await turn.end).toEqual({ type: "end", steps: 4, tokens: expect.any(Number) });
  expect(turn.of("pending")[0].child).toBe(turn.of("delegated")[0].session);
  expect(await logged(shop, { type: "result", tool: "write_file" })).toHaveLength(1);
});

test("cancelling reaches a child", async () => {
  const turn = await startTurn(await openShop({ grants }), family([WRITE]));
  await turn.gate();
  await turn.loop.cancel(turn.ref);
  expect(await turn.end).toMatchObject({ code: "cancelled" });
  expect(await turn.admin.requests()).toEqual([]);
  expect(await turn.loop.list()).toMatchObject([{ status: "idle" }, { status: "idle" }]);
});
