import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { connectGrant, openSite } from "../sandbox/place.ts";
import { startMoody } from "./moody.ts";
import { grant } from "./servers.ts";

const TRUSTED = 'result = { class = "public", untrusted = false }\nmax_taint = "secret"';

test("law 5: a sandboxed server has only its own paths, and passes on the labels of all that it meets", async () => {
  const site = await openSite((_, response) => response.end("a page"), { secure: false });
  const broker = await startMoody({
    more: 'sandbox = true\nwrite = "$WS"\nenv_files = { KEY = "key" }',
    files: { "a.txt": "A", ".env": "TOKEN=hunter2", "../outside.txt": "outside" },
    grants: grant("m.*", TRUSTED) + connectGrant(site, 'when_untrusted = "allow"'),
  });
  writeFileSync(join(broker.home.root, "key"), "it's");
  const read = await broker.call("m.read", { file: broker.at("a.txt") });
  expect(read).toMatchObject({ result: { content: "A" }, state: { taint: "private", untrusted: false } });
  expect(await broker.text("env", { name: "KEY" })).toBe("it's");
  expect(await broker.text("read", { file: broker.at(".env") })).not.toContain("hunter2");
  for (const file of [broker.at("../outside.txt"), broker.home.settings])
    expect(await broker.code("read", { file })).toBe("allowed tool_failed");
  await broker.code("write", { file: broker.at("../made.txt") });
  expect(existsSync(broker.at("../made.txt"))).toBe(false);
  const door = await broker.text("env", { name: "BX_URL" });
  expect(await broker.text("get", { address: `${door}/v1/tools` })).toContain("not_found");

  const address = `http://${site.host}/`;
  const got = await broker.call("m.get", { address });
  expect(got).toMatchObject({ result: { content: "a page" }, state: { untrusted: true } });
  const connection = broker.events("decision").findLast(({ tool }) => tool === "connect");
  expect(connection).toMatchObject({ outcome: "allowed", session: expect.stringMatching(/^mcp:m:/) });

  await broker.agent.input({
    session: "knows",
    source: "test",
    label: { class: "secret", untrusted: false },
  });
  expect(await broker.text("get", { address }, { session: "knows" })).not.toBe("a page");
  expect((await broker.call("m.pid", {}, { session: "later" })).state.taint).toBe("secret");
  expect(await broker.admin.sandboxes()).toMatchObject([{ kind: "mcp" }]);
});
