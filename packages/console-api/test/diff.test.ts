import { describe, expect, test } from "vitest";
import { readRevision } from "../src/revisions/check.ts";
import { diffGrants } from "../src/revisions/diff.ts";

async function diff(before, after) {
  const [old, fresh] = await Promise.all([before, after].map((text) => readRevision({}, text)));
  expect([...old.problems, ...fresh.problems]).toEqual([]);
  return diffGrants(old.file, fresh.file);
}
const entry = (kind, keys) =>
  `[[${kind}]]\n${Object.entries(keys)
    .map(([key, value]) => `${key} = ${value}\n`)
    .join("")}`;
const grant = (keys = {}) => entry("grant", { name: '"g"', tool: '"fetch"', ...keys });
const cap = (keys = {}) => entry("cap", { name: '"c"', tool: '"pay"', limit: '"9"', per: '"24h"', ...keys });
const contacts = (entries) => entry("contacts", { name: '"l"', entries });
const quorum = (need, ...names) =>
  `{ need = ${need}, of = ${JSON.stringify(names.map((n) => `${n}@a.org`))} }`;
const effectOf = async (before, after) => (await diff(before, after))[0]?.effect;

const DENY = { mode: '"deny"' };
const HOST = { hosts: '"a.org"' };
const MONEY = { amount: '"amount"', currency: '"USD"' };

describe("a change that widens one way narrows the other", () => {
  test.each([
    ["tool", grant, {}, '"s.one"', '"s.*"'],
    ["hosts", grant, {}, '"a.org"', '["a.org", "b.org"]'],
    ["hosts", grant, {}, '"x.a.org"', '"*.a.org"'],
    ["hosts", grant, {}, '"a.org:443"', '"a.org:*"'],
    ["hosts", grant, {}, '"a.org"', undefined],
    ["routes", grant, HOST, '"GET /docs/a"', '"* /docs/**"'],
    ["args", grant, {}, '{ r = "eu" }', '{ r = ["eu", "us"] }'],
    ["args", grant, {}, '{ r = "eu", constructor = 1 }', '{ r = "eu" }'],
    ["paths", grant, {}, '"/a"', '["/a", "/b"]'],
    ["mode", grant, {}, '"ask"', undefined],
    ["mode", grant, {}, '"deny"', '"ask"'],
    ["max_taint", grant, {}, '"private"', '"secret"'],
    ["when_untrusted", grant, {}, '"ask"', '"allow"'],
    ["result", grant, {}, '{ class = "secret" }', '{ class = "public" }'],
    ["result", grant, {}, "{ untrusted = true }", "{ untrusted = false }"],
    ["expires", grant, {}, "2030-01-01T00:00:00Z", "2031-01-01T00:00:00Z"],
    ["expires", grant, {}, "2030-01-01T00:00:00Z", undefined],
    ["quorum", grant, {}, quorum(2, "a", "b"), quorum(1, "a", "b")],
    ["quorum", grant, {}, quorum(1, "a"), quorum(1, "a", "b")],
    ["quorum", grant, { mode: '"ask"' }, quorum(1, "a"), undefined],
    ["taint_quorum", grant, { quorum: quorum(2, "a", "b") }, undefined, quorum(1, "a", "b")],
    ["separate_approvers", grant, { quorum: quorum(1, "a", "b") }, "true", undefined],
    ["deadline", grant, {}, '"1h"', '"2h"'],
    ["vouch", grant, {}, undefined, '["url"]'],
    ["contacts", grant, { vouch: '["url"]' }, undefined, '"l"'],
    ["show", grant, {}, '["a"]', '["a", "b"]'],
    ["hosts", grant, DENY, '["a.org", "b.org"]', '"a.org"'],
    ["expires", grant, DENY, undefined, "2030-01-01T00:00:00Z"],
    ["limit", cap, {}, '"9"', '"10"'],
    ["per", cap, {}, '"24h"', '"1h"'],
    ["per", cap, MONEY, '"session"', '"call"'],
    ["action", cap, {}, '"refuse"', undefined],
    ["tool", cap, {}, '["pay", "send"]', '"pay"'],
    ["key", cap, {}, undefined, '"customer"'],
    ["quorum", cap, {}, quorum(1, "a"), undefined],
  ])("%s, case %#", async (key, make, rest, strict, lax) => {
    const [tight, loose] = [strict, lax].map((value) => make(value ? { ...rest, [key]: value } : rest));
    expect(await diff(tight, loose)).toMatchObject([
      { change: "changed", keys: [{ key, effect: "widens" }] },
    ]);
    expect(await effectOf(loose, tight)).toBe("narrows");
  });
});

test.each([
  ["a new allow", "", grant(), "widens"],
  ["a new ask", "", grant({ mode: '"ask"' }), "widens"],
  ["a new deny", "", grant(DENY), "narrows"],
  ["a removed allow", grant(), "", "narrows"],
  ["a removed ask", grant({ mode: '"ask"' }), "", "may_widen"],
  ["a removed deny", grant(DENY), "", "widens"],
  ["a new cap", "", cap(), "narrows"],
  ["a removed cap", cap(), "", "widens"],
  ["another currency", cap(MONEY), cap({ ...MONEY, currency: '"EUR"' }), "may_widen"],
  [
    "a limit past a double",
    cap({ limit: '"9007199254740992"' }),
    cap({ limit: '"9007199254740993"' }),
    "may_widen",
  ],
  ["a new contact", contacts('["a"]'), contacts('["a", "b"]'), "widens"],
  ["fewer arguments to vouch for", grant({ vouch: '["to", "cc"]' }), grant({ vouch: '["to"]' }), "widens"],
  ["a value in place of a default", grant(), grant({ max_taint: '"private"' }), "may_widen"],
  ["the strictest value in place of a default", grant(), grant({ when_untrusted: '"deny"' }), "narrows"],
  ["an address in place of any host", grant(), grant({ hosts: '"10.0.0.5"' }), "may_widen"],
  ["a folder that may be a link", grant({ paths: '"/a"' }), grant({ paths: '"/a/b"' }), "may_widen"],
  ["a look-alike domain", grant({ hosts: '"*.a.org"' }), grant({ hosts: '"nota.org"' }), "widens"],
  ["a broader allow that becomes a deny", grant(HOST), grant(DENY), "narrows"],
])("%s", async (_, before, after, effect) => {
  expect(await effectOf(before, after)).toBe(effect);
});

test("removing an allow may widen where its label bound another grant", async () => {
  const secret = { result: '{ class = "secret" }' };
  const other = (keys) => grant({ name: '"other"', ...keys });
  const removing = (keys, staying) => effectOf(grant(keys) + other(staying), other(staying));
  expect(await removing({ ...HOST, ...secret }, { hosts: '"*"' })).toBe("may_widen");
  expect(await removing({ ...HOST, ...secret }, { hosts: '"b.org"' })).toBe("narrows");
  expect(await removing({ tool: '"read_file"', ...secret }, { tool: '"shell"' })).toBe("may_widen");
});

test("order, case, comments and spelling are no change", async () => {
  const before = grant({ hosts: '["a.org", "B.org"]', deadline: '"60m"' }) + cap();
  const after = `# note\n${cap()}${grant({ HOSTS: '["b.org", "a.org"]', deadline: '"1h"', mode: '"allow"' })}`;
  expect(await diff(before, after)).toEqual([]);
});

test("only what a sandbox mounts waits for the next run, and what widens comes first", async () => {
  const shell = (keys) => grant({ name: '"sh"', tool: '"shell"', ...keys });
  const before = shell({ paths: '["/a", "/b"]', show: '["command"]' }) + grant(HOST);
  expect(await diff(before, shell({ paths: '"/a"' }) + grant({ hosts: '"b.org"' }))).toMatchObject([
    { name: "g", next_run: false, keys: [{ key: "hosts", before: ["a.org"], after: ["b.org"] }] },
    {
      name: "sh",
      next_run: true,
      keys: [
        { key: "paths", next_run: true },
        { key: "show", next_run: false },
      ],
    },
  ]);
});

test("an approver's new key widens", () => {
  const file = (key) => ({ grant: [], cap: [], contacts: [], approver: [{ name: "ana", key }] });
  expect(diffGrants(file("one"), file("two"))).toMatchObject([{ kind: "approver", effect: "widens" }]);
});
