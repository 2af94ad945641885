import { expect, test } from "vitest";
import { makePlace } from "../harness.ts";
import { SHELL_GRANT } from "../run/place.ts";
import { connect, ERAS, EVERYTHING, FILESYSTEM, grant, SAMPLE, serverEntry, textOf } from "./client.ts";

test.for(ERAS)("the filesystem and everything servers work through the bridge: %s", async (era) => {
  const place = makePlace({
    settings: serverEntry("files", FILESYSTEM, "$WS") + serverEntry("all", EVERYTHING),
    grants: grant("files", "files.read_text_file") + grant("all", "all.*"),
    files: { "a.txt": "hello" },
  });
  const client = await connect(place, { era });
  const names = await client.toolNames();
  expect(names.filter((name) => name.startsWith("files"))).toEqual(["files__read_text_file"]);
  const path = `${place.workspace}/a.txt`;
  expect((await client.call("files__read_text_file", { path })).structuredContent).toEqual({
    content: "hello",
  });
  expect(textOf(await client.call("files__write_file", { path, content: "" }))).toContain(
    "files.write_file (no_grant)",
  );

  const { content } = await client.call("all__get-tiny-image");
  expect(content).toContainEqual(expect.objectContaining({ type: "image", mimeType: "image/png" }));
  const weather = await client.call("all__get-structured-content", { location: "Chicago" });
  expect(weather.structuredContent).toHaveProperty("temperature");
  const steps = [];
  const onprogress = ({ progress }) => steps.push(progress);
  await client.call("all__trigger-long-running-operation", { duration: 0.3, steps: 3 }, { onprogress });
  expect(steps.slice(0, 2)).toEqual([1, 2]);

  const [{ uri }] = (await client.listResources()).resources;
  expect((await client.readResource({ uri })).contents[0].uri).toBe(uri);
  expect((await client.listPrompts()).prompts.map(({ name }) => name)).toContain("all__args-prompt");
  const { messages } = await client.getPrompt({ name: "all__args-prompt", arguments: { city: "Oslo" } });
  expect(messages[0].content.text).toContain("Oslo");
  const { stdout: log } = await place.bx("log", "--json");
  for (const call of ["all.resources/read", "all.prompts/get"]) expect(log).toContain(call);
  expect(client.faults).toEqual([]);
});

test("odd names stay callable, shared URIs reach their own server, and a denied read is an error", async () => {
  const open = grant("both", ["one.*", "two.*", "one.resources/list", "two.resources/list"]);
  const place = makePlace({
    settings: serverEntry("one", SAMPLE, "first") + serverEntry("two", SAMPLE, "second"),
    grants: open,
  });
  const client = await connect(place);
  const names = await client.toolNames();
  for (const name of names) expect(`mcp__boxmaker__${name}`).toMatch(/^[\w-]{1,64}$/);
  expect(textOf(await client.call(names.find((name) => name.includes("dots"))))).toBe("found");

  const uri = "boxmaker:two:test://static-text";
  const listed = (await client.listResources()).resources.map((resource) => resource.uri);
  expect(listed.filter((one) => one.includes("test:"))).toHaveLength(4);
  expect(listed).toContain(uri);
  expect((await client.readResource({ uri })).contents[0].text).toBe("second has test://static-text");
  await expect(client.readResource({ uri: "test://static-text" })).rejects.toThrow("no one server");

  place.setGrants(open + grant("not-two", "two.resources/read", 'mode = "deny"'));
  await expect(client.readResource({ uri })).rejects.toThrow("denied_by_grant");
});

test("in a sandbox it has the sandbox's session, and no built-in tool but request_access", async () => {
  const place = makePlace({
    settings: serverEntry("one", SAMPLE),
    grants:
      SHELL_GRANT + grant("one", "one.test_simple_text") + grant("read", "read_file", 'paths = ["$WS"]'),
    files: { "a.txt": "hello" },
  });
  const client = await connect(place, {
    args: ["run", "--session", "box", "--", "bx", "mcp", "--session", "other"],
  });
  expect((await client.toolNames()).toSorted()).toEqual(["one__test_simple_text", "request_access"]);
  expect(textOf(await client.call("one__test_simple_text"))).toBe("plain");
  expect(await client.call("read_file", { path: `${place.workspace}/a.txt` })).toMatchObject({
    isError: true,
  });
  const { json } = await place.bx("session", "list", "--json");
  expect(json).toEqual([expect.objectContaining({ session: "box" })]);
});
