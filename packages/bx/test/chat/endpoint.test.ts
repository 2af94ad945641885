import { expect, test } from "vitest";
import { resolveEndpoint } from "../../src/chat/endpoint.ts";
import { makePlace } from "../harness.ts";

const ENV = { ANTHROPIC_API_KEY: "anthropic-key", OPENAI_API_KEY: "openai-key" };
const SETTINGS = `
[model]
url = "https://models.example/v1"
model = "big"
secret_file = "$WS/key"
max_taint = "secret"
`;

function resolve(flags, place = { settings: SETTINGS, files: { key: "file-key\n" } }) {
  return resolveEndpoint(makePlace(place).home, flags, ENV);
}

test.each([{}, { model: "small" }, { url: "https://MODELS.example/v1/" }])(
  "the configured key and max_taint hold for their own endpoint, with flags %j",
  async (flags) => {
    const expected = { key: "file-key", maxTaint: "secret", model: flags.model ?? "big" };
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
  expect(await resolve({ url })).toMatchObject({ key: undefined, maxTaint: undefined });
});

test.each([
  ["https://api.anthropic.com/v1", "anthropic"],
  ["https://api.openai.com/v1", "openai"],
])("%s gets its own company's key from the environment", async (url, api) => {
  expect(await resolve({ url })).toMatchObject({ api, key: `${api}-key` });
});

test("broken settings and a missing key file stop the chat", async () => {
  await expect(resolve({}, { settings: "[model]\nurl = 1" })).rejects.toMatchObject({
    code: "config_invalid",
  });
  await expect(resolve({}, { settings: SETTINGS })).rejects.toMatchObject({ code: "secret_unreadable" });
});
