import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { MAX_WIRE_BYTES } from "./limits.ts";

/** With no auth provider, the SDK never posts a message again. A redirect to another origin is not followed. */
export function httpTransport(url: string, headers: Record<string, string>): StreamableHTTPClientTransport {
  return new StreamableHTTPClientTransport(new URL(url), {
    requestInit: { headers },
    redirectPolicy: "same-origin",
    fetch: async (to, init) => bounded(await fetch(to, init)),
  });
}

function bounded(response: Response): Response {
  if (!response.body) return response;
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > MAX_WIRE_BYTES) throw new Error(`its answer is over ${MAX_WIRE_BYTES / 2 ** 20} MiB`);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), response);
}
