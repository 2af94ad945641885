import { expect, test } from "vitest";
import { overflowIn, retryAfterMs } from "../src/model/failure.ts";

test.each([
  ["llama.cpp", "request (9000 tokens) exceeds the available context size (8192 tokens)", 8192],
  ["OpenAI", "This model's maximum context length is 128000 tokens. However, your messages", 128_000],
  ["OpenAI, by code", '{"error":{"code":"context_length_exceeded"}}', undefined],
  ["vLLM", "The prompt (total length 9000) is too long to fit into the model (context length 4096)", 4096],
  ["vLLM, with no room for a reply", "max_tokens must be at least 1, got -53.", undefined],
  ["Ollama", "prompt too long; exceeded max context length by 4000 tokens", undefined],
  ["Anthropic", "prompt is too long: 210094 tokens > 200000 maximum", 200_000],
])("an overflow at %s is recognised", (_, words, window) => {
  expect(overflowIn(words)).toEqual({ window });
});

test("another refusal is no overflow", () => {
  expect(overflowIn("too many tokens per minute")).toBeUndefined();
});

test.each([
  ["7", 7000],
  ["Thu, 01 Jan 1970 00:00:10 GMT", 9000],
  ["Thu, 01 Jan 1970 00:00:00 GMT", 0],
  ["soon", undefined],
])("Retry-After: %s is a wait of %s ms", (header, ms) => {
  expect(retryAfterMs(header, 1000)).toBe(ms);
});
