import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { MOODY } from "../../../brokerd/test/mcp/servers.ts";
import { BX, makePlace } from "../harness.ts";
import { eventually } from "../run/place.ts";
import { connect, grant, SAMPLE, serverEntry } from "./client.ts";

const STAND_INS = ["boxmaker:one/resources/list", "boxmaker:one/resources/templates/list"];

test("listing resources raises no session and opens no request, and reading the list is a call", async () => {
  const place = makePlace({
    settings: serverEntry("one", SAMPLE),
    grants: grant("one", "one.*", 'mode = "ask"'),
  });
  const client = await connect(place, { args: ["mcp", "-s", "s"] });
  const listed = async () => (await client.listResources()).resources.map(({ uri }) => uri);
  const read = async (uri) => JSON.parse((await client.readResource({ uri })).contents[0].text);
  expect(await listed()).toEqual(STAND_INS);
  place.setGrants(grant("one", "one.*"));
  expect(await listed()).toEqual(STAND_INS);
  expect((await client.listResourceTemplates()).resourceTemplates).toEqual([]);
  expect((await place.bx("log", "--json")).stdout).not.toMatch(/"type":"(decision|request|state)"/);

  const { resources, next } = await read(STAND_INS[0]);
  expect(resources).toMatchObject([{ uri: "test://static-text" }]);
  expect(await listed()).toEqual(["test://static-text", "test://static-binary"]);
  place.setGrants(grant("one", "one.*", ""));
  expect(await listed()).toEqual(["test://static-text", next, STAND_INS[1]]);
  expect((await place.bx("requests", "--json")).json).toEqual([]);
});

test("the client is told when a tool is withheld, and when its new text is accepted", async () => {
  const place = makePlace({ settings: serverEntry("m", MOODY, "$WS"), grants: grant("m", "m.*") });
  let pid = "never told";
  const onChanged = (_, tools) => {
    pid = tools.find(({ name }) => name === "m__pid")?.description;
  };
  const client = await connect(place, { listChanged: { tools: { debounceMs: 0, onChanged } } });
  expect(await client.toolNames()).toContain("m__pid");
  place.write("words.json", JSON.stringify({ pid: "New words" }));
  await client.call("m__announce");
  await eventually(() => expect(pid).toBeUndefined());
  const { sha256 } = (await place.bx("mcp", "accept", "--json")).json;
  await place.bx("mcp", "accept", "--sha256", sha256);
  await eventually(() => expect(pid).toBe("New words"));
});

test("a bad line, a huge one and an integer that would be rounded are each refused, and the bridge goes on", async () => {
  const place = makePlace();
  const bridge = spawn(process.execPath, [BX, "mcp"], { env: place.env, stdio: ["pipe", "pipe", "ignore"] });
  onTestFinished(() => bridge.kill());
  const answers = createInterface(bridge.stdout)[Symbol.asyncIterator]();
  async function send(line) {
    bridge.stdin.write(`${line}\r\n`);
    return JSON.parse((await answers.next()).value);
  }
  const call = (n) =>
    `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"x","arguments":{"ids":[${n}]}}}`;
  expect((await send("\n{")).error.code).toBe(-32700);
  expect(await send('{"id":7,"method":"ping"}')).toMatchObject({ id: 7, error: { code: -32600 } });
  expect((await send("x".repeat(33 * 2 ** 20))).error.message).toContain("32 MiB");
  expect((await send(call("9007199254740993"))).error.message).toContain("9007199254740993");
  expect((await send(call('1000000000000000000,"9007199254740993"'))).result.content[0].text).toContain(
    "refused x",
  );
});
