import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makePlace } from "../harness.ts";
import { eventually } from "../run/place.ts";
import { connect, ERAS, grant, textOf } from "./client.ts";

const READ = grant("read", "read_file", 'paths = ["$WS"]');
const write = (more) => grant("write", "write_file", `paths = ["$WS"]\n${more}`);
const files = { "a.txt": "hello", ".env": "TOKEN=hunter2" };

test.for(ERAS)("offers what is granted, follows the grants and explains a denial: %s", async (era) => {
  const place = makePlace({ grants: READ + grant("children", "delegate"), files });
  const heard = [];
  const listChanged = {
    tools: { debounceMs: 0, onChanged: (_, tools) => heard.push(tools.map(({ name }) => name)) },
  };
  const client = await connect(place, { era, listChanged });
  expect(client.getProtocolEra()).toBe(era);
  expect(await client.toolNames()).toEqual(["read_file"]);
  expect(textOf(await client.call("read_file", { path: "a.txt" }))).toBe("hello");
  expect(await client.call("read_file", { path: "gone.txt" })).toMatchObject({ isError: true });

  const denied = await client.call("write_file", { path: "b.txt", content: "x" });
  expect(denied.isError).toBe(true);
  const [, call] = textOf(denied).match(/refused write_file \(no_grant\)[\s\S]*`bx why (\S+)`/);
  expect((await place.bx("why", call)).stdout).toContain("no_grant");

  place.setGrants(READ + write(""));
  await eventually(() => expect(heard.at(-1)).toEqual(["read_file", "write_file"]));
  expect(client.faults).toEqual([]);
});

test("a gated call says how to approve, and its retry uses the approval once", async () => {
  const place = makePlace({ grants: write('mode = "ask"') });
  const client = await connect(place, { args: ["mcp", "--wait", "0"] });
  const again = () => client.call("write_file", { path: "b.txt", content: "x" });
  const requestOf = (result) => textOf(result).match(/bx approve (\S+)/)[1];
  const request = requestOf(await again());
  expect(existsSync(join(place.workspace, "b.txt"))).toBe(false);
  await place.bx("approve", request);
  expect((await again()).isError).toBeUndefined();
  expect(readFileSync(join(place.workspace, "b.txt"), "utf8")).toBe("x");
  expect(requestOf(await again())).not.toBe(request);
});

test("a call that waits at a gate takes an approval at once, and a cancelled one is withdrawn", async () => {
  const place = makePlace({ grants: write('mode = "ask"') });
  const client = await connect(place, { args: ["mcp", "--wait", "50"] });
  const waiting = (count) =>
    eventually(async () => {
      const { json } = await place.bx("requests", "--json");
      expect(json).toHaveLength(count);
      return json;
    });
  const approved = client.call("write_file", { path: "b.txt", content: "x" });
  await place.bx("approve", (await waiting(1))[0].id);
  expect((await approved).isError).toBeUndefined();

  const stop = new AbortController();
  const cancelled = client.call("write_file", { path: "c.txt", content: "x" }, { signal: stop.signal });
  await waiting(1);
  stop.abort();
  await expect(cancelled).rejects.toThrow();
  await waiting(0);
});

test("a new bridge keeps the folder's session until a person starts another", async () => {
  const place = makePlace({ grants: READ + write('when_untrusted = "deny"'), files });
  const save = (client) => client.call("write_file", { path: "b.txt", content: "x" });
  const first = await connect(place);
  await first.call("read_file", { path: "a.txt" });
  await first.close();

  const second = await connect(place, { era: "modern" });
  const denial = textOf(await save(second));
  expect(denial).toContain("untrusted_session");
  expect(denial).toContain(`bx mcp new ${place.workspace}`);
  const renamed = {
    name: "write_file",
    arguments: { path: "b.txt", content: "x" },
    _meta: { session: "clean" },
  };
  expect(textOf(await second.callTool(renamed))).toContain("untrusted_session");

  expect((await place.bx("mcp", "new")).code).toBe(0);
  expect(textOf(await save(second))).toContain("untrusted_session");
  expect((await save(await connect(place))).isError).toBeUndefined();
});

test("a secret is refused before it is read, or withheld if only its content shows it", async () => {
  const key = "-----BEGIN PRIVATE KEY-----\nhunter2\n-----END PRIVATE KEY-----\n";
  const place = makePlace({ grants: READ, files: { ...files, "notes.txt": key } });
  const client = await connect(place);
  const read = async (path, by = client) => textOf(await by.call("read_file", { path }));
  expect(await read(".env")).toMatch(/refused read_file \(taint_too_high\)[\s\S]*--max-taint/);
  expect(await read("a.txt")).toBe("hello");

  const withheld = await read("notes.txt");
  expect(withheld).toContain("withholding");
  expect(withheld).not.toContain("hunter2");
  expect(await read("a.txt")).toMatch(/refused[\s\S]*bx mcp new/);
  expect(await read(".env", await connect(place, { args: ["mcp", "--max-taint", "secret"] }))).toBe(
    "TOKEN=hunter2",
  );
});

test("starts the broker again if it can, and refuses while it cannot", async () => {
  const place = makePlace({ grants: READ, files });
  const client = await connect(place);
  const read = () => client.call("read_file", { path: "a.txt" });
  await read();
  await place.bx("down");
  rmSync(place.home.agentSocket, { force: true });
  mkdirSync(join(place.home.agentSocket, "in-the-way"), { recursive: true });
  const refused = await read();
  rmSync(place.home.agentSocket, { recursive: true });
  expect(refused.isError).toBe(true);
  expect(textOf(refused)).toContain("could not complete read_file");
  expect(textOf(await read())).toBe("hello");
});

test("bad options are usage errors, off standard output, and the end of input ends the bridge", async () => {
  const place = makePlace();
  const bad = [
    ["--wait", "soon"],
    ["--max-taint", "all"],
    ["--session", "a b"],
    ["imprt"],
    ["new", "nowhere"],
  ];
  for (const ended of await Promise.all(bad.map((args) => place.bx("mcp", ...args))))
    expect(ended).toMatchObject({ code: 2, stdout: "" });
  expect(await place.bx("mcp")).toMatchObject({ code: 0, stdout: "" });
});
