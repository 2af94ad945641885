import { createLog } from "@boxmaker/servicekit/service";
import { Validator } from "@seriousme/openapi-schema-validator";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { adminApi } from "../../src/http/admin-api.ts";
import { agentApi } from "../../src/http/agent-api.ts";
import { startBroker } from "../harness.ts";

const grants = `
[[grant]]
name = "files"
tool = ["read_file", "write_file"]
paths = ["$WS"]
when_untrusted = "allow"

[[grant]]
name = "mine"
tool = ["delegate", "pay"]
when_untrusted = "allow"

[[grant]]
name = "deploy"
tool = "deploy"
mode = "ask"

[[cap]]
name = "payments"
tool = "pay"
amount = "amount"
currency = "USD"
limit = "50.00"
per = "24h"
action = "refuse"
`;

test("each socket's document is valid OpenAPI 3.1, and lists exactly the routes that it serves", async () => {
  const broker = await startBroker();
  for (const [client, apiOf] of [
    [broker.agent, agentApi],
    [broker.admin, adminApi],
  ]) {
    const document = await client.json("/v1/openapi.json");
    const validator = new Validator();
    expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
    expect(validator.version).toBe("3.1");
    const listed = Object.entries(document.paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ":$1")}`),
    );
    // Adding routes uses nothing of the broker.
    const { routes } = apiOf({ ledger: {} }, createLog("brokerd", "silent"), new AbortController().signal);
    expect(listed.sort()).toEqual(routes.map(({ method, path }) => `${method} ${path}`).sort());
  }
});

/** Sends messages to a socket, and holds them and their replies to its document. */
async function checkedBy(client) {
  const { paths, components } = await client.json("/v1/openapi.json");
  const ajv = new Ajv2020({ validateFormats: false, allowUnionTypes: true, keywords: ["components"] });
  const faultsOf = (schema, value) => (ajv.validate({ ...schema, components }, value) ? [] : ajv.errors);
  async function ask(path, body = undefined, url = path) {
    const { requestBody, responses } = paths[path][body ? "post" : "get"];
    if (body) expect(faultsOf(requestBody.content["application/json"].schema, body), path).toEqual([]);
    const [[type, { schema }]] = Object.entries(responses[200].content);
    const replies =
      type === "application/json"
        ? [await client.json(url, body)]
        : (await Array.fromAsync(client.lines(url, undefined, body))).flat().map((line) => JSON.parse(line));
    for (const reply of replies) expect(faultsOf(schema, reply), path).toEqual([]);
    return replies.at(-1);
  }
  return Object.assign(ask, { faultsOf, schemas: components.schemas });
}

test("real messages and replies fit their schemas", async () => {
  const broker = await startBroker({ grants, files: { "a.txt": "hello" } });
  const [agent, admin] = [await checkedBy(broker.agent), await checkedBy(broker.admin)];
  const [session, by, path] = ["s", "ana", `${broker.workspace}/a.txt`];
  const label = { class: "private", untrusted: true };
  const decide = (tool, args = {}) => agent("/v1/decisions", { session, tool, arguments: args });

  await agent("/v1/calls", { session, tool: "read_file", arguments: { path } });
  await agent("/v1/calls/stream", { session, tool: "write_file", arguments: { path, content: "new" } });
  await agent("/v1/hooks", {
    session,
    moment: "before",
    cwd: broker.workspace,
    resumed: false,
    calls: [{ tool: "other", arguments: {} }],
  });
  await decide("other");
  await decide("pay", { amount: 12 });
  const { call } = await decide("delegate", { task: "look" });
  await agent("/v1/children", { session, call });
  await agent("/v1/results", { session, call, content: "done", label });
  await agent("/v1/cancellations", { session, call });
  await agent("/v1/inputs", { session, source: "mail", label });
  await agent("/v1/sessions/{name}/state", undefined, "/v1/sessions/s/state");
  for (const route of ["health", "tools", "mcp/offers"]) await agent(`/v1/${route}`);

  const { request } = await decide("deploy");
  expect(await admin("/v1/requests")).toHaveLength(1);
  const { version, gates } = await admin("/v1/requests/{id}", undefined, `/v1/requests/${request}`);
  await admin("/v1/reviews", { request, version, gates, verdict: "approved", by });
  await admin("/v1/why", undefined, `/v1/why?id=${request}`);
  await admin("/v1/sessions/{name}", undefined, "/v1/sessions/s");
  await admin("/v1/words", { session, text: "hello" });
  await admin("/v1/files/labels", { path, by, label });
  for (const route of ["/v1/files", "/v1/files/label"])
    await admin(route, undefined, `${route}?path=${encodeURIComponent(path)}`);
  await admin("/v1/files/trust", { path, by });
  await admin("/v1/switch", { action: "stop", by });
  for (const route of ["status", "sessions", "caps", "grants", "sandboxes", "mcp/servers", "log"])
    await admin(`/v1/${route}`);

  const unfit = { session, tool: "pay", arguments: [] };
  expect(agent.faultsOf(agent.schemas.CallMessage, unfit)).not.toEqual([]);
  const { code, message } = await broker.agent.decide(unfit).catch((error) => error);
  expect(agent.faultsOf(agent.schemas.ErrorReply, { error: { code, message } })).toEqual([]);
});
