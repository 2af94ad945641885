// What agents and people are shown of the servers. None of it may leave before the ledger has synced its pins.
import type { JsonObject, McpOffer, McpServerView, ToolSpec } from "@boxmaker/bxcore";
import type { LoadedPolicy } from "../policy/load.ts";
import type { Server } from "./server.ts";
import type { Servers } from "./servers.ts";

/** How long a listing waits for a server that is starting, and for one that has failed before. */
const FIRST_WAIT_MS = 20_000;
const RETRY_WAIT_MS = 2000;

/** Starts the server if need be. One that is slow or broken is shown as it was last seen. */
export async function wake(server: Server): Promise<void> {
  if (server.running) return;
  const late = Promise.withResolvers<void>();
  using _timer = setTimeout(late.resolve, server.failure ? RETRY_WAIT_MS : FIRST_WAIT_MS);
  await Promise.race([server.ready().catch(() => undefined), late.promise]);
}

async function granted(servers: Servers, { grants }: LoadedPolicy): Promise<Server[]> {
  const named = servers
    .all()
    .filter(({ settings }) =>
      grants.some(
        ({ grant }) =>
          grant.mode !== "deny" && grant.tool.some((tool) => tool.startsWith(`${settings.name}.`)),
      ),
    );
  await Promise.all(named.map(wake));
  return named;
}

export async function mcpTools(servers: Servers, policy: LoadedPolicy): Promise<ToolSpec[]> {
  return (await granted(servers, policy))
    .flatMap(({ settings, catalog }) =>
      (catalog?.all("tool") ?? []).map(({ name, description = "", inputSchema, ...mcp }) => ({
        name: `${settings.name}.${name}`,
        description: description as string,
        parameters: inputSchema as JsonObject,
        mcp,
      })),
    )
    .filter(({ name }) => policy.index.offers(name, Date.now()));
}

export async function mcpOffers(servers: Servers, policy: LoadedPolicy): Promise<McpOffer[]> {
  return (await granted(servers, policy)).flatMap(({ settings: { name: server }, catalog }) => {
    const offers = (name: unknown): boolean => policy.index.offers(`${server}.${name}`, Date.now());
    const methods = catalog?.methods.filter(offers) ?? [];
    if (!catalog || (methods.length === 0 && !catalog.all("tool").some(({ name }) => offers(name))))
      return [];
    const prompts = methods.includes("prompts/get") ? catalog.all("prompt") : [];
    return [{ server, instructions: catalog.instructions, prompts, methods }];
  });
}

export function viewOf({ settings, state, failure, catalog, running }: Server): McpServerView {
  const names = (kind: "tool" | "prompt"): string[] => catalog?.all(kind).map(({ name }) => `${name}`) ?? [];
  return {
    name: settings.name,
    runs: settings.command ?? new URL(settings.url as string).origin,
    sandbox: settings.sandbox ?? false,
    state,
    failure,
    protocol: running?.link.protocol,
    tools: names("tool"),
    prompts: names("prompt"),
    withheld: catalog?.withheld() ?? [],
    unusable: catalog?.unusable ?? [],
  };
}
