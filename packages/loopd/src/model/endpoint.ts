import { isIPv4 } from "node:net";
import type { Class } from "@boxmaker/bxcore";

export interface Endpoint {
  /** The base URL of the API, such as `http://127.0.0.1:8080/v1`. */
  readonly url: string;
  readonly model: string;
  readonly api: "openai" | "anthropic";
  readonly key?: string;
  readonly temperature?: number;
  readonly maxTaint?: Class;
}

/** Secrets may go to a model on this machine, and to no other unless a person says so. */
export function defaultMaxTaint(url: string): Class {
  const { hostname } = new URL(url);
  const loopback =
    hostname === "localhost" || hostname === "[::1]" || (isIPv4(hostname) && hostname.startsWith("127."));
  return loopback ? "secret" : "private";
}
