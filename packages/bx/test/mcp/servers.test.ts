import { expect, test } from "vitest";
import { entry, grant, MOODY } from "../../../brokerd/test/mcp/servers.ts";
import { DONE, openShop } from "../chat/shop.ts";
import { runTurn } from "../chat/turns.ts";
import { makePlace } from "../harness.ts";

const MOODY_SERVER = { settings: entry("m", [MOODY, "$WS"]), grants: grant("m.*") };

test("bx mcp accept shows the difference, escaped, and takes only the hash of what it showed", async () => {
  const place = makePlace(MOODY_SERVER);
  expect((await place.call("m.pattern", { word: "a" })).stdout).toContain("matched");
  async function describeAs(pid) {
    place.write("words.json", JSON.stringify({ pid }));
    await place.call("m.announce", {});
  }
  await describeAs("new\n\u001b[2K\u202ewords");
  expect((await place.call("m.pid", {})).code).toBe(3);
  expect((await place.bx("mcp", "list")).stdout).toMatch(/m {2}running.*withheld +tool:pid \(changed\)/s);

  const shown = await place.bx("mcp", "accept");
  expect(shown.code).toBe(4);
  expect(shown.stdout).toContain(
    '-   "description": "pid",\n+   "description": "new\\n\\u001b[2K\\u202ewords",',
  );
  await describeAs("other words");
  const stale = await place.bx(
    "mcp",
    "accept",
    "m",
    "--sha256",
    shown.stdout.match(/--sha256 (\w+)/)[1],
    "--json",
  );
  expect(stale.json.error.code).toBe("stale_review");
  const { sha256 } = (await place.bx("mcp", "accept", "m", "pid", "--json")).json;
  expect((await place.bx("mcp", "accept", "m", "pid", "--sha256", sha256)).code).toBe(0);
  expect((await place.call("m.pid", {})).code).toBe(0);
});

test("the loop offers a server's tools under distinct names that the APIs accept, and calls them", async () => {
  const added = ["a.b", "a_b", "a__b", `${"x".repeat(70)}1`, `${"x".repeat(70)}2`, "größe"];
  const shop = await openShop({ ...MOODY_SERVER, files: { "words.json": JSON.stringify({ added }) } });
  const { mock, of } = await runTurn(shop, [{ calls: [["m__pattern", { word: "a" }]] }, DONE]);
  const names = mock.requests[0].body.tools.map((tool) => tool.function.name);
  expect(names.filter((name) => !/^[\w-]{1,64}$/.test(name))).toEqual([]);
  expect(new Set(names).size).toBe(names.length);
  expect(names.filter((name) => /^m__(a[_.]|x|gr)/.test(name))).toHaveLength(added.length);
  expect(of("call")).toMatchObject([{ tool: "m.pattern" }]);
  expect(mock.heard(1)).toContain("matched");
});
