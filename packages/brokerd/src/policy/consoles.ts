// Law 9: where a yes can be given over the network. No grant opens these.
import { isThisMachine } from "./address.ts";
import type { PreparedCall } from "./call.ts";
import type { Controls, Endpoint } from "./controls.ts";

const NONE: readonly Endpoint[] = [];

function endpointOf(url: URL): Endpoint {
  const port = Number(url.port) || (url.protocol === "https:" ? 443 : 80);
  return { host: url.hostname.replace(/\.$/, ""), port };
}

export function consolesOf(localPort: number | undefined, teamUrl: string | undefined): Endpoint[] {
  return [
    ...(localPort ? [{ host: "localhost", port: localPort }] : []),
    ...(teamUrl ? [endpointOf(new URL(teamUrl))] : []),
  ];
}

/** `host` is canonical. Ports are compared first, so nearly every call leaves at once. */
export function isConsole({ consoles = NONE }: Controls, host: string, port: number): boolean {
  for (const one of consoles) {
    if (one.port === port && (one.host === host || (isThisMachine(one.host) && isThisMachine(host))))
      return true;
  }
  return false;
}

/** Whether the call would reach a console, or asks a person to open one. */
export function aimsAtConsole(controls: Controls, { tool, url, arguments: args }: PreparedCall): boolean {
  if (url) return isConsole(controls, url.host, url.port);
  if (tool !== "request_access") return false;
  // A host with no port stands for both of the usual ones.
  return ["http", "https"].some((scheme) => {
    const asked = URL.parse(`${scheme}://${args.host}`);
    const at = asked && endpointOf(asked);
    return at !== null && isConsole(controls, at.host, at.port);
  });
}
