import { expect, test } from "vitest";
import { defaultMaxTaint } from "../src/index.ts";

test.each(["http://127.0.0.1:8080/v1", "http://127.8.9.1", "http://LOCALHOST:11434", "http://[::1]:1/v1"])(
  "a model at %s may see secrets by default",
  (url) => expect(defaultMaxTaint(url)).toBe("secret"),
);

test.each([
  "https://api.example.com/v1",
  "http://192.0.2.7:8080/v1",
  "http://127.0.0.1.example.com",
  "http://localhost.example.com",
  "http://127.0.0.1@example.com",
  "http://example.com/127.0.0.1",
])("a model at %s may see only private data by default", (url) => {
  expect(defaultMaxTaint(url)).toBe("private");
});
