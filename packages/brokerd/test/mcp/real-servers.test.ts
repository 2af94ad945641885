import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { startBroker } from "../harness.ts";
import { CURRENT, codeOf, EVERYTHING, entry, FILESYSTEM, grant } from "./servers.ts";

test("the everything server's results come through whole, labelled, and again under the same id", async () => {
  const broker = await startBroker({
    settings: entry("all", [EVERYTHING, "stdio"], 'env_files = { KEY = "key" }\nenv = { PLAIN = "seen" }'),
    grants: grant("all.*") + grant("all.get-sum", 'mode = "deny"'),
  });
  writeFileSync(join(broker.home.root, "key"), "a-key-that-stays-in\n");
  const names = (await broker.agent.tools()).map(({ name }) => name);
  expect(names).toContain("all.echo");
  expect(names.filter((name) => /get-sum|sampling|elicit|roots/.test(name))).toEqual([]);

  const steps = [];
  const long = { tool: "all.trigger-long-running-operation", arguments: { duration: 0.2, steps: 2 } };
  await broker.agent.callWithProgress({ session: "p", ...long }, ({ progress }) =>
    steps.push([progress, broker.events("state").some(({ session }) => session === "p")]),
  );
  expect(steps).toEqual([
    [1, true],
    [2, true],
  ]);

  const image = await broker.call("all.get-tiny-image", {}, { id: "i" });
  expect(image.state).toEqual({ taint: "private", untrusted: true });
  expect(image.result.mcp.content).toContainEqual(expect.objectContaining({ type: "image" }));
  expect(image.result.content).toContain("[image: image/png");
  expect(await broker.call("all.get-tiny-image", {}, { id: "i" })).toEqual({ ...image, replayed: true });
  const weather = await broker.call("all.get-structured-content", { location: "Chicago" });
  expect(weather.result.mcp.structuredContent).toHaveProperty("temperature");
  const links = await broker.call("all.get-resource-links", { count: 1 });
  expect(links.result.mcp.content.at(-1).type).toBe("resource_link");
  expect(codeOf(await broker.call("all.echo", { message: 1 }))).toBe("denied invalid_arguments");

  const env = JSON.parse((await broker.call("all.get-env", {})).result.content);
  expect(env).toMatchObject({ KEY: "[key]", PLAIN: "seen" });
  expect(env).not.toHaveProperty("VITEST");
  expect(broker.logText()).not.toContain("a-key-that-stays-in");

  const listed = await broker.call("all.resources/list", {}, { session: "r" });
  expect(listed.state.untrusted).toBe(true);
  const read = await broker.call("all.resources/read", { uri: listed.result.mcp.resources[0].uri });
  expect(read.result.content).toBe(read.result.mcp.contents[0].text);
  const [offer] = await broker.agent.offers();
  const prompt = await broker.call("all.prompts/get", { name: offer.prompts[0].name });
  expect(prompt.result.content).toMatch(/^user: /);
});

test("law 9: every path in a call of the filesystem server is judged", async () => {
  const broker = await startBroker({
    files: { "a.txt": "A", ".env": "KEY=1", "hr/pay.txt": "pay", ".git/config": "", "../out.txt": "out" },
    grants: grant("fs.*", 'paths = ["$WS"]') + grant("read_file", 'paths = ["$WS/hr"]\nmode = "deny"'),
  });
  broker.setSettings(entry("fs", [FILESYSTEM, broker.root]));
  const at = (name) => join(broker.workspace, name);
  const code = async (tool, args) => codeOf(await broker.call(`fs.${tool}`, args));

  expect((await broker.call("fs.read_text_file", { path: "a.txt" })).result.content).toBe("A");
  expect(await code("read_text_file", { path: at("none") })).toBe("allowed tool_failed");
  expect(await code("read_multiple_files", { paths: [at("a.txt"), at("../out.txt")] })).toBe(
    "denied no_grant",
  );
  expect(await code("read_text_file", { path: at("hr/pay.txt") })).toBe("denied denied_by_grant");

  broker.setGrants(grant("fs.*"));
  for (const [tool, args] of [
    ["read_multiple_files", { paths: [at("a.txt"), broker.home.settings] }],
    ["read_text_file", { path: "home/brokerd.toml" }],
    ["read_text_file", { path: ` "${broker.home.settings}"` }],
    ["write_file", { path: "shop/.git/config", content: "x" }],
    ["move_file", { source: at("a.txt"), destination: at(".git/hook") }],
    ["move_file", { source: broker.home.grants, destination: at("grants") }],
    ["move_file", { source: broker.root, destination: at("all") }],
  ])
    expect(await code(tool, args), JSON.stringify(args)).toBe("denied protected_path");
  expect([readFileSync(at(".git/config"), "utf8"), existsSync(at("a.txt"))]).toEqual(["", true]);

  expect(await code("move_file", { source: at(".env"), destination: at("plain.txt") })).toBe("allowed");
  const moved = await broker.call("fs.read_text_file", { path: at("plain.txt") }, { session: "other" });
  expect(moved.state.taint).toBe("secret");
});

test("a server over HTTP answers, and a call that it cannot have had is not an unknown outcome", async () => {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const server = spawn(process.execPath, [EVERYTHING, "streamableHttp"], { env: { PORT: `${port}` } });
  onTestFinished(() => server.kill("SIGKILL"));
  let said = "";
  server.stderr.on("data", (text) => (said += text));
  server.stdout.resume();
  await vi.waitUntil(() => said.includes("listening"), { timeout: 30_000 });
  const broker = await startBroker({
    settings: `[[mcp]]\nname = "web"\nurl = "http://127.0.0.1:${port}/mcp"`,
    grants: grant("web.*"),
  });
  expect((await broker.call("web.echo", { message: "hi" })).result.content).toBe("Echo: hi");

  const long = { tool: "web.trigger-long-running-operation", arguments: { duration: 50, steps: 500 } };
  const cut = await broker.agent.callWithProgress({ session: "s", ...long }, () => server.kill("SIGKILL"));
  expect(codeOf(cut)).toBe("allowed outcome_unknown");
  expect(codeOf(await broker.call("web.echo", { message: "hi" }))).toBe("allowed server_unavailable");
});

test("a server of the current protocol is called, and its new tool is withheld", async () => {
  const broker = await startBroker({ settings: entry("new", [CURRENT]), grants: grant("new.*") });
  expect((await broker.call("new.grow", {})).result.content).toBe("grew");
  await vi.waitFor(
    async () => expect(codeOf(await broker.call("new.grown", {}))).toBe("denied tool_withheld"),
    10_000,
  );
  expect(await broker.admin.servers(true)).toMatchObject([{ protocol: "2026-07-28", tools: ["grow"] }]);
});
