import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { AdminClient, LoopClient } from "@boxmaker/servicekit";
import { onTestFinished, vi } from "vitest";
import { LoopLink } from "../../src/chat/loop-link.ts";
import { isRunning } from "../../src/services/processes.ts";
import { statusOf } from "../../src/services/service.ts";
import { mockModel } from "./shop.ts";

export const until = (holds) => vi.waitUntil(holds, { timeout: 30_000, interval: 5 });

export async function kill(shop, service) {
  const { pid } = await statusOf(service, shop.home);
  process.kill(pid, "SIGKILL");
  await until(() => !isRunning(pid));
}

export function everythingIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "latin1"))
    .join("\n");
}

export function transcriptOf(shop, session) {
  const name = readdirSync(shop.home.sessions).find((file) => file.startsWith(`${session}.`));
  return join(shop.home.sessions, name);
}

export async function logged(shop, query) {
  const batches = await Array.fromAsync(new AdminClient(shop.home.adminSocket).log(query));
  return batches.flat().map((line) => JSON.parse(line));
}

/** Sends a turn to the real loopd and follows it, starting loopd again if it dies. `model` is a mock or its replies. */
export async function startTurn(shop, model, { session = "s", api = "openai", ...more } = {}) {
  const mock = Array.isArray(model) ? await mockModel(model, api) : model;
  const loop = new LoopClient(shop.home.loopSocket);
  const admin = new AdminClient(shop.home.adminSocket);
  const link = new LoopLink(shop.home);
  const message = { id: randomUUID(), text: "Go.", cwd: shop.workspace, model: mock.endpoint, ...more };
  const ref = await link.ask((client) => client.send(session, message));
  const events = [];
  const leave = new AbortController();
  const end = (async () => {
    for await (const event of link.follow(ref, leave.signal)) events.push(event);
    return events.at(-1);
  })();
  const settled = end.catch(() => {});
  onTestFinished(() => {
    leave.abort();
    return settled;
  });
  const of = (type) => events.filter((event) => event.type === type);
  const gate = (at = 0) => until(() => of("pending")[at]?.request);
  async function review(at, answer = {}) {
    const { id, version, gates } = await admin.request(await gate(at));
    await admin.review({ request: id, version, gates, verdict: "approved", by: "tester", ...answer });
  }
  return { mock, loop, admin, ref, message, events, end, of, gate, review };
}

export async function runTurn(shop, model, options = {}) {
  const turn = await startTurn(shop, model, options);
  return { ...turn, end: await turn.end };
}

/** A reply chosen by how many the request's history holds, so that asking again gives the same one. */
export function byHistory(replies) {
  return (_, { messages }) => replies[messages.filter(({ role }) => role === "assistant").length];
}
