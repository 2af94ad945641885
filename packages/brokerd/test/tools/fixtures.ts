import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { CLEAN } from "@boxmaker/bxcore";
import { onTestFinished } from "vitest";
import { startBroker } from "../harness.ts";

export const PRIVATE_KEY = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({
  type: "pkcs8",
  format: "pem",
});

/** A broker whose grant opens the workspace to every file tool. */
export function startWithFiles(files = {}, { more = "", resultClass = "private" } = {}) {
  const grants = `
[[grant]]
name = "files"
tool = ["read_file", "list_dir", "search", "write_file", "edit_file"]
paths = ["$WS"]
max_taint = "secret"
result = { class = "${resultClass}", untrusted = false }
${more}`;
  return startBroker({ grants, files });
}

/** Runs a tool as if its call had just been cleared, so that a test can change the world in between. */
export function runCleared(tool, args, more = {}) {
  return tool.run({
    arguments: tool.schema.parse(args),
    label: CLEAN,
    signal: new AbortController().signal,
    labelOf: () => CLEAN,
    mayDial: () => false,
    ...more,
  });
}

/** A server on loopback that keeps every request that it gets. */
export async function startServer(answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    requests.push({ method, url, headers, body: await text(request) });
    answer(response, requests.at(-1));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  const { port } = server.address();
  return { requests, port, close, host: `127.0.0.1:${port}`, url: `http://127.0.0.1:${port}` };
}
