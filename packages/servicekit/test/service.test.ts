import { mkdirSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { BoxError } from "@boxmaker/bxcore";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { Connection } from "../src/connection.ts";
import { locateHome, prepareHome } from "../src/index.ts";
import { createApi, createLog, listen, readMessage, streamLines } from "../src/service/index.ts";

function folder() {
  const root = mkdtempSync(join(tmpdir(), "bx-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  return root;
}

async function serve() {
  const socketPath = join(folder(), "s.sock");
  const api = createApi("echo", createLog("echo", "silent"))
    .post("/echo", async (c) => c.json(await readMessage(c, z.strictObject({ text: z.string() }))))
    .get("/stale", () => Promise.reject(new BoxError("stale_review", "too late")))
    .get("/cut", () =>
      streamLines(
        (async function* () {
          yield ["one"];
          await new Promise((resolve) => setTimeout(resolve, 20));
          throw new Error("cut");
        })(),
      ),
    );
  const listener = await listen(api, socketPath);
  onTestFinished(() => listener[Symbol.asyncDispose]());
  const postRaw = (body) =>
    new Promise((resolve, reject) => {
      request({ socketPath, method: "POST", path: "/echo", agent: false }, (reply) => resolve(json(reply)))
        .on("error", reject)
        .end(body);
    });
  return { client: new Connection(socketPath), listener, postRaw };
}

test("a service's error reaches the client with its code", async () => {
  const { client } = await serve();
  expect(await client.json("/echo", { text: "é" })).toEqual({ text: "é" });
  await expect(client.json("/stale")).rejects.toMatchObject({ code: "stale_review", message: "too late" });
  await expect(client.json("/echo", { txt: "" })).rejects.toMatchObject({ code: "invalid_request" });
});

test.each([
  ["not JSON", "{", "invalid_request"],
  ["not UTF-8", Buffer.from('{"text":"\xff"}', "latin1"), "invalid_request"],
  ["too large", Buffer.alloc(32 * 2 ** 20 + 1, " "), "too_large"],
  ["too many values", Buffer.from(`[${"{},".repeat(500_000)}0]`), "too_large"],
])("a body that is %s is refused", async (_, body, code) => {
  expect((await (await serve()).postRaw(body)).error.code).toBe(code);
});

test("a stream that is cut short does not pass for a whole one", async () => {
  const { client } = await serve();
  await expect(Array.fromAsync(client.lines("/cut"))).rejects.toMatchObject({ code: "service_unavailable" });
});

test("a stopped service is unavailable", async () => {
  const { client, listener } = await serve();
  await listener[Symbol.asyncDispose]();
  await expect(client.json("/v1/health")).rejects.toMatchObject({ code: "service_unavailable" });
});

test("a home is closed to other users, and one too deep for a socket is refused", () => {
  const root = join(folder(), "home");
  mkdirSync(root, { mode: 0o755 });
  prepareHome(locateHome(root));
  expect(statSync(root).mode & 0o777).toBe(0o700);
  expect(() => locateHome(join(root, "x".repeat(100)))).toThrow(/too long/);
});
