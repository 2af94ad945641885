// Runs inside a sandbox, from a copy: `node client.mts URL COUNT`. Prints requests a second through the proxy.
import { Agent, get } from "node:http";
import { text } from "node:stream/consumers";

const CONNECTIONS = 16;

const [url, count] = [process.argv[2], Number(process.argv[3])];
// Named alone, so that `NO_PROXY` cannot take loopback past the proxy.
const agent = new Agent({ keepAlive: true, proxyEnv: { HTTP_PROXY: process.env.HTTP_PROXY } });
let sent = 0;

async function keepAsking(): Promise<void> {
  while (sent < count) {
    const path = `/package-${sent++}`;
    const body = await new Promise((resolve, reject) => {
      get(url + path, { agent }, (response) => resolve(text(response))).on("error", reject);
    });
    if (body !== path) throw new Error(`${path} got ${body}`);
  }
}

const startedMs = performance.now();
await Promise.all(Array.from({ length: CONNECTIONS }, keepAsking));
console.log((count * 1000) / (performance.now() - startedMs));
