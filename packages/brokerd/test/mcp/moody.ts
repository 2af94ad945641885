import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { startBroker } from "../harness.ts";
import { codeOf, entry, grant, MOODY } from "./servers.ts";

/** A broker with the moody server as `m`. The script is in the workspace, where a sandbox can see it. */
export async function startMoody({ more = "", temper = "", grants = grant("m.*"), ...options } = {}) {
  const broker = await startBroker({ grants, ...options });
  const at = (name) => join(broker.workspace, name);
  copyFileSync(MOODY, at("server.mts"));
  const configure = (text) =>
    broker.setSettings(entry("m", [at("server.mts"), broker.workspace, temper], text));
  configure(more);
  return Object.assign(broker, {
    at,
    configure,
    code: async (tool, args = {}, rest = {}) => codeOf(await broker.call(`m.${tool}`, args, rest)),
    text: async (tool, args = {}, rest = {}) => (await broker.call(`m.${tool}`, args, rest)).result?.content,
    /** The parameters of each message of that method that the server has had. */
    heard: (method) =>
      (existsSync(at("heard")) ? readFileSync(at("heard"), "utf8").trim().split("\n") : [])
        .map((line) => JSON.parse(line))
        .filter((message) => message.method === method)
        .map(({ params }) => params),
  });
}
