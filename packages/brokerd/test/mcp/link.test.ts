import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { startBroker } from "../harness.ts";
import { startMoody } from "./moody.ts";
import { codeOf, grant } from "./servers.ts";

/** A server of the older handshake over HTTP, which can forget its sessions. */
async function startWeb(list = () => ({ tools: [tool("echo"), tool("drop"), tool("busy"), tool("noisy")] })) {
  const site = { sessions: new Set(), opened: 0, ran: [], expiredAs: 404 };
  const server = createServer(async (request, response) => {
    const session = request.headers["mcp-session-id"];
    if (request.method === "DELETE") site.sessions.delete(session);
    if (request.method !== "POST") return response.writeHead(405).end();
    const { id, method, params } = await json(request);
    const answer = (body, headers = {}) =>
      response
        .writeHead(200, { "content-type": "application/json", ...headers })
        .end(JSON.stringify({ jsonrpc: "2.0", id, ...body }));
    if (method === "initialize") {
      site.sessions.add(`${++site.opened}`);
      const result = {
        protocolVersion: "2025-06-18",
        capabilities: { tools: {}, prompts: {} },
        serverInfo: { name: "web", version: "1" },
      };
      return answer({ result }, { "mcp-session-id": `${site.opened}` });
    }
    if (!site.sessions.has(session)) return response.writeHead(session ? site.expiredAs : 400).end();
    if (id === undefined) return response.writeHead(202).end();
    if (method === "tools/list") return answer({ result: list(Number(params?.cursor ?? 0)) });
    if (method !== "tools/call") return answer({ error: { code: -32601, message: "no such method" } });
    site.ran.push(params.name);
    if (params.name === "busy") return response.writeHead(params.arguments.status).end();
    response.writeHead(200, { "content-type": "text/event-stream" });
    if (params.name === "noisy") response.write(": a comment\n\n".repeat(2000));
    const result = { content: [{ type: "text", text: params.name }] };
    response.end(params.name === "drop" ? "" : `data: ${JSON.stringify({ jsonrpc: "2.0", id, result })}\n\n`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const settings = `[[mcp]]\nname = "w"\nurl = "http://127.0.0.1:${server.address().port}/"\ntimeout = "1h"`;
  const broker = await startBroker({ settings, grants: grant("w.*") });
  return { site, broker, code: async (name, args = {}) => codeOf(await broker.call(`w.${name}`, args)) };
}

function tool(name, description = "") {
  return { name, description, inputSchema: { type: "object" } };
}

test("over HTTP, a call in an expired session is taken once in a new one, and the last session is ended", async () => {
  const { site, broker, code } = await startWeb();
  expect(await code("echo")).toBe("allowed");
  for (const expiredAs of [404, 400]) {
    Object.assign(site, { expiredAs }).sessions.clear();
    expect(await code("echo")).toBe("allowed");
  }
  expect(site).toMatchObject({ opened: 3, ran: ["echo", "echo", "echo"] });
  await broker.stop();
  expect(site.sessions.size).toBe(0);
});

test("law 6: a call that fails in a live session is not sent again, and a dropped stream is not waited out", async () => {
  const { site, code } = await startWeb();
  expect(await code("busy", { status: 404 })).toBe("allowed server_unavailable");
  expect(await code("busy", { status: 429 })).toBe("allowed server_unavailable");
  expect(await code("busy", { status: 502 })).toBe("allowed outcome_unknown");
  expect(await code("drop")).toBe("allowed outcome_unknown");
  expect(await code("noisy")).toBe("allowed");
  expect(site).toMatchObject({ opened: 1, ran: ["busy", "busy", "busy", "drop", "noisy"] });
});

test("a list of many pages, some empty, is read whole, though the prompts that were declared are missing", async () => {
  const { broker } = await startWeb((page) => ({
    tools: page % 2 ? [] : [tool(`t${page}`)],
    ...(page < 70 && { nextCursor: `${page + 1}` }),
  }));
  expect(await broker.admin.servers(true)).toMatchObject([{ state: "running", tools: { length: 36 } }]);
});

test("a cursor that never ends fails its server in a bounded room", async () => {
  const { broker } = await startWeb((page) => ({
    tools: [tool(`t${page}`, "x".repeat(3e6))],
    nextCursor: `${page + 1}`,
  }));
  expect(await broker.admin.servers(true)).toMatchObject([
    { failure: expect.stringContaining("have no end") },
  ]);
});

test("junk and floods do not lose an answer, other calls are decided meanwhile, and progress keeps its order", async () => {
  const broker = await startMoody({ grants: grant("m.*") + grant("other") });
  const flood = broker.text("flood");
  await vi.waitUntil(() => broker.heard("tools/call").length === 1, { timeout: 30_000 });
  expect(codeOf(await broker.decide("other", {}))).toBe("allowed");
  broker.write("enough", "");
  expect(await flood).toBe("dry");

  const steps = [];
  await broker.agent.callWithProgress({ session: "s", tool: "m.count", arguments: {} }, ({ progress }) =>
    steps.push(progress),
  );
  expect(steps.length).toBeGreaterThan(0);
  expect(steps).toEqual(steps.toSorted((one, other) => one - other));

  expect(await broker.code("deep")).toBe("allowed too_large");
  for (const [argumentsJson, pointer] of [
    ['{"id":9007199254740993}', "/id"],
    ['{"ids":[1.0,{"a":1,"b":[2,3]},"4,5",[9007199254740993]]}', "/ids/3/0"],
  ]) {
    const { reason, detail } = await broker.agent.call({ session: "s", tool: "m.pid", argumentsJson });
    expect([reason, detail]).toEqual([
      "invalid_arguments",
      expect.stringContaining(`${pointer} is an integer`),
    ]);
  }
});
