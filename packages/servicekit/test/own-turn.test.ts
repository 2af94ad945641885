import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { ownTurn } from "../src/service/own-turn.ts";

test("large messages go one to a turn, in order, so that other work gets in between", async () => {
  const order = [];
  const flood = [1, 2, 3].map((one) => ownTurn().then(() => order.push(one)));
  await nextTurn();
  order.push("small");
  await Promise.all(flood);
  expect(order.filter((one) => one !== "small")).toEqual([1, 2, 3]);
  expect(order.indexOf("small")).toBeLessThan(2);
});
