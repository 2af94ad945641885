import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test } from "vitest";
import { BX, makePlace } from "../harness.ts";
import { grant, SAMPLE, serverEntry } from "./client.ts";

const SUITE = fileURLToPath(import.meta.resolve("@modelcontextprotocol/conformance/dist/index.js"));

/** Features that the bridge does not declare, and HTTP's own scenarios. docs/mcp.md says why. */
const NOT_APPLICABLE = /logging|completion|sampling|elicitation|subscribe|server-sse|dns-rebinding/;
const APPLICABLE_SCENARIOS = 20;

/** Each HTTP session gets a bridge. The suite fixes the names, so the server's prefix is put on and taken off. */
async function openSession(place, sessions) {
  const { env, workspace: cwd } = place;
  const bridge = new StdioClientTransport({
    command: process.execPath,
    args: [BX, "mcp"],
    env,
    cwd,
    stderr: "ignore",
  });
  const http = new WebStandardStreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: (id) => void sessions.set(id, http),
  });
  const askers = new Map();
  http.onmessage = (message) => {
    if (["tools/call", "prompts/get"].includes(message.method))
      message.params.name = `sample__${message.params.name}`;
    askers.set(message.params?._meta?.progressToken, message.id);
    bridge.send(message);
  };
  bridge.onmessage = (message) => {
    const bare = JSON.parse(JSON.stringify(message).replaceAll('"sample__', '"'));
    // A scenario may have hung up already.
    http.send(bare, { relatedRequestId: askers.get(message.params?.progressToken) }).catch(() => {});
  };
  http.onclose = () => bridge.close();
  await bridge.start();
  return http;
}

async function adapt(place) {
  const sessions = new Map();
  const closeSessions = () => Promise.all([...sessions.values()].map((session) => session.close()));
  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const known = sessions.get(headers["mcp-session-id"]);
    // Scenarios run one after another, and none ends its session.
    if (!known) await closeSessions();
    const session = known ?? (await openSession(place, sessions));
    const body = method === "POST" ? request : undefined;
    const answer = await session.handleRequest(
      new Request("http://localhost/", { method, headers, body, duplex: "half" }),
    );
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).flushHeaders();
    await pipeline(answer.body ? Readable.fromWeb(answer.body) : [], response).catch(() => {});
  }).listen(0, "127.0.0.1");
  onTestFinished(async () => {
    await closeSessions();
    server.close().closeAllConnections();
  });
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

test("passes every scenario of the conformance suite that applies", { timeout: 180_000 }, async () => {
  const place = makePlace({ settings: serverEntry("sample", SAMPLE), grants: grant("sample", "sample.*") });
  const results = join(place.root, "results");
  const args = [SUITE, "server", "--url", await adapt(place), "--suite", "all", "--output-dir", results];
  // It exits with 1, for the scenarios that do not apply.
  await once(execFile(process.execPath, args, { cwd: place.root }), "close");

  const applicable = readdirSync(results).filter((scenario) => !NOT_APPLICABLE.test(scenario));
  expect(applicable).toHaveLength(APPLICABLE_SCENARIOS);
  for (const scenario of applicable) {
    const checks = JSON.parse(readFileSync(join(results, scenario, "checks.json"), "utf8"));
    expect(checks.length, scenario).toBeGreaterThan(0);
    expect
      .soft(
        checks.filter(({ status }) => status !== "SUCCESS"),
        scenario,
      )
      .toEqual([]);
  }
});
