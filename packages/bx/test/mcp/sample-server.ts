// What the conformance scenarios ask a server to offer, and `hold`, whose runs a test can count and release.
import { appendFileSync, existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const text = (words) => ({ type: "text", text: words });
const data = Buffer.from("some bytes").toString("base64");
const image = { type: "image", mimeType: "image/png", data };
const embedded = (uri = "test://embedded") => ({
  type: "resource",
  resource: { uri, mimeType: "text/plain", text: "inside" },
});

const TOOLS = {
  test_simple_text: () => ({ content: [text("plain")] }),
  test_image_content: () => ({ content: [image] }),
  test_audio_content: () => ({ content: [{ type: "audio", mimeType: "audio/wav", data }] }),
  test_embedded_resource: () => ({ content: [embedded()] }),
  test_multiple_content_types: () => ({ content: [text("three"), image, embedded()] }),
  test_error_handling: () => ({ content: [text("as asked")], isError: true }),
  json_schema_2020_12_tool: () => ({ content: [] }),
  "a.name.with.dots_that_is_also_far_too_long_for_a_model": () => ({ content: [text("found")] }),
  async test_tool_with_progress(_, { _meta, notify }) {
    for (const progress of [0, 50, 100]) {
      const params = { progressToken: _meta.progressToken, progress, total: 100 };
      await notify({ method: "notifications/progress", params });
      await sleep(50);
    }
    return { content: [text("done")] };
  },
  async hold({ file }, { signal }) {
    appendFileSync(file, "began\n");
    while (!existsSync(`${file}.go`) && !signal.aborted) await sleep(10);
    appendFileSync(file, signal.aborted ? "cancelled\n" : "ended\n");
    return { content: [text("released")] };
  },
};

const SCHEMA_2020 = {
  $schema: "https://json-schema.org/draft/2020-12/schema",
  type: "object",
  $defs: { address: { type: "object", properties: { city: { type: "string" } } } },
  properties: { address: { $ref: "#/$defs/address" } },
  additionalProperties: false,
};

const PROMPTS = {
  test_simple_prompt: () => text("plain"),
  test_prompt_with_arguments: ({ arg1, arg2 }) => text(`${arg1} and ${arg2}`),
  test_prompt_with_embedded_resource: ({ resourceUri }) => embedded(resourceUri),
  test_prompt_with_image: () => image,
};

const [signature = "sample"] = process.argv.slice(2);
const described = (name) => ({ name, description: `The sample ${name}` });

const HANDLERS = {
  "tools/list": () => ({
    tools: Object.keys(TOOLS).map((name) => ({
      ...described(name),
      inputSchema: name.startsWith("json_schema") ? SCHEMA_2020 : { type: "object" },
    })),
  }),
  "tools/call": ({ params }, { mcpReq }) => TOOLS[params.name](params.arguments, mcpReq),
  "prompts/list": () => ({ prompts: Object.keys(PROMPTS).map(described) }),
  "prompts/get": ({ params }) => ({
    messages: [{ role: "user", content: PROMPTS[params.name](params.arguments) }],
  }),
  "resources/list": ({ params }) =>
    params?.cursor
      ? { resources: [{ ...described("binary"), uri: "test://static-binary" }] }
      : { resources: [{ ...described("text"), uri: "test://static-text" }], nextCursor: "more" },
  "resources/templates/list": () => ({
    resourceTemplates: [{ ...described("data"), uriTemplate: "test://template/{id}/data" }],
  }),
  "resources/read": ({ params: { uri } }) => ({
    contents: [
      uri.endsWith("binary")
        ? { uri, mimeType: "image/png", blob: data }
        : { uri, mimeType: "text/plain", text: `${signature} has ${uri}` },
    ],
  }),
};

serveStdio(() => {
  const server = new Server(
    { name: "sample", version: "1" },
    { capabilities: { tools: {}, prompts: {}, resources: {} } },
  );
  for (const [method, handler] of Object.entries(HANDLERS)) server.setRequestHandler(method, handler);
  return server;
});
