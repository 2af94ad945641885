import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { stringify } from "smol-toml";
import { onTestFinished } from "vitest";
import { quickNode } from "../../../../scripts/tests/quick-node.ts";
import { BX } from "../harness.ts";

export const ERAS = ["legacy", "modern"];

export const FILESYSTEM = fileURLToPath(
  import.meta.resolve("@modelcontextprotocol/server-filesystem/dist/index.js"),
);
export const EVERYTHING = fileURLToPath(
  import.meta.resolve("@modelcontextprotocol/server-everything/dist/index.js"),
);
export const SAMPLE = fileURLToPath(import.meta.resolve("./sample-server.ts"));

export const serverEntry = (name, ...args) =>
  `${stringify({ mcp: [{ name, command: process.execPath, args, env: quickNode() }] })}\n`;

export const grant = (name, tool, more = 'when_untrusted = "allow"') =>
  `[[grant]]\nname = "${name}"\ntool = ${JSON.stringify(tool)}\n${more}\n`;

export const textOf = ({ content }) => content.map(({ text }) => text).join("\n");

/** The official client on the built `bx`. `faults` holds whatever it could not read as protocol. */
export async function connect(
  place,
  { era = "legacy", args = ["mcp"], cwd = place.workspace, ...options } = {},
) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [BX, ...args],
    env: place.env,
    cwd,
    stderr: "ignore",
  });
  const versionNegotiation = { mode: era === "modern" ? { pin: "2026-07-28" } : "legacy" };
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation, ...options });
  const faults = [];
  client.onerror = (error) => faults.push(error);
  onTestFinished(() => client.close());
  await client.connect(transport);
  return Object.assign(client, {
    faults,
    pid: transport.pid,
    call: (name, given = {}, more = undefined) => client.callTool({ name, arguments: given }, more),
    toolNames: async () => (await client.listTools()).tools.map(({ name }) => name),
  });
}
