import { resolveEndpoint } from "@boxmaker/loopd";
import { expect, test } from "vitest";
import { keyFor } from "../../src/chat/model-key.ts";
import { makePlace } from "../harness.ts";

const ENV = { ANTHROPIC_API_KEY: "anthropic-key", OPENAI_API_KEY: "openai-key" };
const SETTINGS = `
[model]
url = "https://models.example/v1"
model = "big"
secret_file = "$WS/key"
max_taint = "secret"
`;

async function resolve(flags, place = { settings: SETTINGS, files: { key: "file-key\n" } }) {
  const endpoint = await resolveEndpoint(makePlace(place).home, flags);
  return { ...endpoint, key: keyFor(endpoint, ENV)?.value };
}

test.each([{}, { model: "small" }, { url: "https://MODELS.example/v1/" }])(
  "the configured key and max_taint hold for their own endpoint, with flags %j",
  async (flags) => {
    const expected = {
      keyFile: expect.stringMatching(/key$/),
      maxTaint: "secret",
      model: flags.model ?? "big",
    };
    expect(await resolve(flags)).toMatchObject(expected);
  },
);

test.each([
  "https://other.example/v1",
  "http://models.example/v1",
  "https://models.example/tenant/v1",
  "http://api.openai.com/v1",
  "https://api.openai.com:8443/v1",
  "https://api.anthropic.com.example/v1",
])("no key and no max_taint follow --url to %s", async (url) => {
  expect(await resolve({ url })).toMatchObject({ key: undefined, keyFile: undefined, maxTaint: "private" });
});

test.each([
  ["https://api.anthropic.com/v1", "anthropic"],
  ["https://api.openai.com/v1", "openai"],
])("%s gets its own company's key from the environment", async (url, api) => {
  expect(await resolve({ url })).toMatchObject({ api, key: `${api}-key` });
});

test("broken settings stop the chat", async () => {
  await expect(resolve({}, { settings: "[model]\nurl = 1" })).rejects.toMatchObject({
    code: "config_invalid",
  });
});

test.each([
  ["http://127.0.0.1:8080/v1", "secret"],
  ["http://127.9.9.9/v1", "secret"],
  ["http://localhost:11434/v1", "secret"],
  ["http://[::1]:8080/v1", "secret"],
  ["http://127.0.0.1.example/v1", "private"],
  ["http://localhost.example/v1", "private"],
  ["http://192.168.1.5:8080/v1", "private"],
])("by default the model at %s may see %s data", async (url, maxTaint) => {
  expect(await resolve({ url, model: "m" }, {})).toMatchObject({ maxTaint });
});

test.each([
  ["gpt-oss:120b-cloud", "private"],
  ["glm-4.6:cloud", "private"],
  ["anthropic/claude-sonnet-4-5", "private"],
  ["gpt-5", "private"],
  ["gpt-oss:20b", "secret"],
  ["olmo3", "secret"],
])("by default %s behind a loopback port may see %s data", async (model, maxTaint) => {
  expect(await resolve({ url: "http://localhost:11434/v1", model }, {})).toMatchObject({ maxTaint });
});

test("trust in the model at a loopback port does not follow --model to a hosted one", async () => {
  const settings = '[model]\nurl = "http://localhost:11434/v1"\nmodel = "a:cloud"\nmax_taint = "secret"';
  expect(await resolve({}, { settings })).toMatchObject({ maxTaint: "secret" });
  expect(await resolve({ model: "b:cloud" }, { settings })).toMatchObject({ maxTaint: "private" });
});
