import { join, labelOf, stateOf } from "@boxmaker/bxcore";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { twinDecide } from "./twin.ts";
import { ask, callOf, calls, grantLists, NOW, policyOf, states } from "./world.ts";

const check = (...args) => fc.assert(fc.property(...args), { seed: 20270102, numRuns: 500 });
const manyCalls = fc.array(fc.tuple(calls, states), { minLength: 12, maxLength: 12 });

test("the index agrees with the slow twin, on every kind of outcome", async () => {
  const seen = new Set();
  await check(grantLists, manyCalls, (grants, cases) => {
    const policy = policyOf(grants);
    for (const [call, state] of cases) {
      const decision = ask(policy, call, state);
      expect(decision).toEqual(twinDecide(grants, call, state, NOW));
      seen.add(decision.reason ?? `gates:${decision.gates}`);
    }
  });
  expect([...seen].sort()).toEqual([
    "denied_by_grant",
    "gates:",
    "gates:own",
    "gates:own,taint",
    "gates:taint",
    "no_grant",
    "taint_too_high",
    "untrusted_session",
  ]);
});

test("law 1: no grant, no access", async () => {
  await check(grantLists, calls, states, (grants, call, state) => {
    const others = grants.filter(
      ({ tool, mode }) => mode === "deny" || !tool.some((one) => [call.tool, "pay.*"].includes(one)),
    );
    expect(ask(policyOf(others), call, state).outcome).toBe("denied");
  });
});

describe("law 4", () => {
  test("more taint never gives more access", async () => {
    await check(grantLists, manyCalls, states, (grants, cases, more) => {
      const policy = policyOf(grants);
      for (const [call, state] of cases) {
        const higher = ask(policy, call, stateOf(join(labelOf(state), labelOf(more))));
        if (higher.outcome === "denied") continue;
        const lower = ask(policy, call, state);
        expect(lower.label).toEqual(higher.label);
        expect(higher.gates).toEqual(expect.arrayContaining(lower.gates));
      }
    });
  });

  test("the order of grants never matters", async () => {
    const pairs = grantLists.chain((grants) =>
      fc.tuple(fc.constant(grants), fc.shuffledSubarray(grants, { minLength: grants.length })),
    );
    await check(pairs, manyCalls, (orders, cases) => {
      const [one, other] = orders.map((grants) => policyOf(grants));
      for (const [call, state] of cases) expect(ask(one, call, state)).toEqual(ask(other, call, state));
    });
  });
});

test("law 9: no grants open the controls", async () => {
  const controls = { sealed: ["/absent/shop"], readOnly: [] };
  const tools = fc.constantFrom("write_file", "edit_file", "pay.out");
  const paths = fc.constantFrom(
    "shop",
    "shop/grants/a.toml",
    "shop2/../shop/run",
    "a/.git/hooks/x",
    ".Claude/settings.json",
  );
  await check(grantLists, tools, paths, states, (grants, tool, path, state) => {
    const call = { ...callOf(tool, { path: new URL(path, "file:///absent/").pathname }) };
    expect(ask(policyOf([...grants, { name: "all", tool }], controls), call, state).reason).toBe(
      "protected_path",
    );
  });
});
