import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { consultBody } from "../../src/tools/consult.ts";
import { startBroker } from "../harness.ts";
import { startServer } from "./fixtures.ts";

const KEY = "sk-test/0123456789";
const GRANT = '[[grant]]\nname = "consult"\ntool = "consult"\nwhen_untrusted = "allow"\n';
const READ = '[[grant]]\nname = "read"\ntool = "read_file"\npaths = ["$WS"]\n';

const choose = (choice) => (response) => response.end(JSON.stringify({ choices: [choice] }));
const answer = (content) => choose({ message: { content } });
const bodyOf = (content, model = "sage", temperature = 0.6) => ({
  model,
  messages: [{ role: "user", content }],
  temperature,
});

async function startConsult({
  reply = answer("42"),
  grants = GRANT,
  path = "/v1",
  more = 'secret_file = "key"',
} = {}) {
  const endpoint = await startServer(reply);
  const settings = `[consult]\nurl = "${endpoint.url}${path}"\nmodel = "sage"\n${more}`;
  const broker = await startBroker({ grants, settings, files: { ".env": "A=1" } });
  writeFileSync(join(broker.home.root, "key"), `${KEY}\n`);
  return {
    broker,
    requests: endpoint.requests,
    ask: (args = { question: "why?" }) => broker.call("consult", args),
  };
}

test("posts exactly the recorded body, with the key in a header and not in the log", async () => {
  const { broker, requests, ask } = await startConsult();
  expect((await ask()).result).toEqual({ content: "42" });
  const [{ body }] = broker.events("decision");
  expect(body).toEqual(bodyOf("why?"));
  expect(requests).toMatchObject([{ method: "POST", headers: { authorization: `Bearer ${KEY}` } }]);
  expect(broker.logText()).toContain(`"body":${requests[0].body}`);
  expect(broker.logText()).not.toContain(KEY);
});

test.each(["/v1", "/v1/", "/v1/chat/completions"])(
  "finds the endpoint from %s, with no key",
  async (path) => {
    const { requests, ask } = await startConsult({ path, more: "temperature = 0" });
    await ask();
    expect(requests).toMatchObject([
      { url: "/v1/chat/completions", body: JSON.stringify(bodyOf("why?", "sage", 0)) },
    ]);
    expect(requests[0].headers.authorization).toBeUndefined();
  },
);

test.each([
  ["no_grant", "", { question: "why?" }, "why?"],
  ["denied_by_grant", `${GRANT}mode = "deny"`, { question: "why?" }, "why?"],
  ["invalid_arguments", GRANT, { question: "why?", history: ["a"] }, "why?"],
  ["invalid_arguments", GRANT, { question: 7 }, ""],
  ["invalid_arguments", GRANT, { question: "x".repeat(100_001) }, ""],
])("a denial as %s records the body and sends nothing", async (reason, grants, args, content) => {
  const { broker, requests, ask } = await startConsult({ grants });
  expect(await ask(args)).toMatchObject({ outcome: "denied", reason });
  expect(broker.events("decision")[0].body).toEqual(bodyOf(content));
  expect(requests).toEqual([]);
});

test("a secret session is taint_too_high, with no detail", async () => {
  const { broker, requests, ask } = await startConsult({ grants: GRANT + READ });
  await broker.call("read_file", { path: ".env" });
  const reply = await ask();
  const [read, consulted] = broker.events("decision");
  expect(reply.reason).toBe("taint_too_high");
  expect([reply.detail, consulted.detail, read.body]).toEqual([undefined, undefined, undefined]);
  expect(consulted.body).toEqual(bodyOf("why?"));
  expect(requests).toEqual([]);
});

test.each(["", GRANT])("with no [consult] it is invalid_arguments whatever the grants", async (grants) => {
  const broker = await startBroker({ grants });
  expect(await broker.call("consult", { question: "why?" })).toMatchObject({
    reason: "invalid_arguments",
    detail: "consult is not configured; see docs/runbook.md#consult-not-configured",
  });
  expect(broker.events("decision")[0].body).toEqual(bodyOf("why?", ""));
});

test.each([
  ["approved", 1],
  ["denied", 0],
])("at a gate that is %s, decisions have the body and the approval has none", async (verdict, sent) => {
  const { broker, requests, ask } = await startConsult({ grants: `${GRANT}mode = "ask"` });
  const { request, call } = await ask();
  expect(requests).toEqual([]);
  await broker.review(request, { verdict });
  await broker.call("consult", { question: "why?" }, { id: call, wait_ms: 5000 });
  expect(requests).toHaveLength(sent);
  const lines = broker
    .logText()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines.map(({ type }) => type)).toContain("approval");
  for (const { type, body } of lines) expect(body).toEqual(type === "decision" ? bodyOf("why?") : undefined);
});

test("an unreadable secret points at the runbook and sends nothing", async () => {
  const { requests, ask } = await startConsult({ more: 'secret_file = "missing"' });
  const reply = await ask();
  expect(reply.reason).toBe("secret_unreadable");
  expect(reply.result.content).toMatch(/see docs\/runbook\.md#consult-secret-unreadable$/);
  expect(requests).toEqual([]);
});

test.each([
  ["an answer", answer(`you sent ${KEY}`)],
  ["an error", (response) => response.writeHead(500).end(`${"x".repeat(1985)}${KEY}`)],
  ["escaped JSON", (response) => response.writeHead(400).end(`{"error":"${KEY.replace("/", "\\/")}"}`)],
  ["a refusal that quotes a part", (response) => response.writeHead(401).end(`bad key ${KEY.slice(0, 12)}`)],
])("the key does not come back in %s", async (_kind, reply) => {
  const { ask } = await startConsult({ reply });
  expect((await ask()).result.content).not.toMatch(/sk-test|0123/);
});

test.each([
  ["http_error", (response) => response.writeHead(307, { location: "/elsewhere" }).end()],
  ["bad_response", (response) => response.end("<html>")],
  ["bad_response", answer(null)],
  ["bad_response", answer("")],
  ["too_large", answer("x".repeat(2_000_000))],
])("a bad reply is %s, after one request", async (reason, reply) => {
  const { requests, ask } = await startConsult({ reply });
  expect((await ask()).reason).toBe(reason);
  expect(requests).toHaveLength(1);
});

test.each([
  [
    { message: { content: "Yes, if" }, finish_reason: "length" },
    "Yes, if\n[the answer was cut off (length)]",
  ],
  [{ message: { content: null, refusal: "I cannot." }, finish_reason: "stop" }, "I cannot."],
])("%j is told as it is", async (choice, content) => {
  const { ask } = await startConsult({ reply: choose(choice) });
  expect((await ask()).result).toEqual({ content });
});

test("any arguments have a body", async () => {
  const total = fc.property(fc.jsonValue(), (question) => {
    expect(consultBody({}, { question })).toEqual(bodyOf(typeof question === "string" ? question : "", ""));
  });
  await fc.assert(total);
});
