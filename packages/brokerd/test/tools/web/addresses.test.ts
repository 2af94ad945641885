import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { makeFetch } from "../../../src/tools/fetch.ts";
import { runCleared, startServer } from "../fixtures.ts";

const LOOPBACK = { address: "127.0.0.1", family: 4 };
const LIMIT_MS = 20_000;
const yes = { mayDial: () => true };

test("resolves once and dials the answer, under the URL's own host name", async () => {
  const server = await startServer((response) => response.end("here"));
  const resolve = vi.fn(async () => [LOOPBACK]);
  const host = `docs.invalid:${server.port}`;
  expect(await runCleared(makeFetch(resolve, LIMIT_MS), { url: `http://${host}/` }, yes)).toEqual({
    content: "here",
  });
  expect(resolve.mock.calls).toEqual([["docs.invalid"]]);
  expect(server.requests[0].headers.host).toBe(host);
});

test.each([
  ["docs.invalid", "127.0.0.1"],
  ["127.0.0.1", "127.0.0.1"],
  ["[::ffff:7f00:1]", "::ffff:7f00:1"],
])("%s is not dialled when %s may not be", async (host, address) => {
  const server = await startServer((response) => response.end());
  const mayDial = vi.fn(() => false);
  const tool = makeFetch(async () => [LOOPBACK], LIMIT_MS);
  const outcome = await runCleared(tool, { url: `http://${host}:${server.port}/` }, { mayDial });
  expect(outcome.refused).toBe("private_address");
  expect(mayDial.mock.calls).toEqual([[address]]);
  expect(server.requests).toEqual([]);
});

test("of a name's addresses, only an allowed one is dialled", async () => {
  const server = await startServer((response) => response.end());
  const resolve = async () => [{ address: "::ffff:127.0.0.1", family: 6 }, LOOPBACK];
  const dialled = [];
  const watch = ({ socket }) => socket.on("connectionAttempt", (address) => dialled.push(address));
  subscribe("net.client.socket", watch);
  onTestFinished(() => unsubscribe("net.client.socket", watch));
  const tool = makeFetch(resolve, LIMIT_MS);
  const mayDial = (address) => address === LOOPBACK.address;
  await runCleared(tool, { url: `http://docs.invalid:${server.port}/` }, { mayDial });
  expect(dialled).toEqual([LOOPBACK.address]);
});

test("a name that does not resolve is unreachable, and one that never does times out", async () => {
  const args = { url: "http://docs.invalid/" };
  const failing = makeFetch(() => Promise.reject(new Error("no such name")), LIMIT_MS);
  await expect(runCleared(failing, args)).rejects.toMatchObject({ code: "unreachable" });
  const silent = makeFetch(() => new Promise(() => {}), 20);
  await expect(runCleared(silent, args)).rejects.toMatchObject({ code: "timed_out" });
});

test("cancelling closes a connection whose body never ends", async () => {
  const controller = new AbortController();
  const closed = Promise.withResolvers();
  const server = await startServer((response) => {
    closed.resolve(once(response, "close"));
    response.write("start", () => controller.abort());
  });
  const fetched = runCleared(
    makeFetch(vi.fn(), LIMIT_MS),
    { url: server.url },
    { ...yes, signal: controller.signal },
  );
  await expect(fetched).rejects.toMatchObject({ code: "cancelled" });
  await closed.promise;
});
