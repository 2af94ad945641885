// What agents and people are shown of the servers. None of it may leave before the ledger has synced its pins.
import {
  type JsonObject,
  join,
  labelOf,
  type McpMethod,
  type McpOffer,
  type McpServerSettings,
  type McpServerView,
  raises,
  stateOf,
  type ToolSpec,
} from "@boxmaker/bxcore";
import type { Core } from "../broker.ts";
import { intentOf } from "../calls/intent.ts";
import { judge } from "../calls/judge.ts";
import type { LoadedPolicy } from "../policy/load.ts";
import type { Server } from "./server.ts";
import type { Servers } from "./servers.ts";

/** How long a listing waits for a server that is starting, and for one that has failed before. */
const FIRST_WAIT_MS = 20_000;
const RETRY_WAIT_MS = 2000;

/** Starts the server if need be. One that is slow or broken is shown as it was last seen. */
export async function wake(server: Server): Promise<void> {
  if (server.running) return;
  const ready = server.ready().catch(() => undefined);
  // From the start of the attempt, so that a server which hangs delays one listing and not each.
  const leftMs = server.wokenAtMs + (server.failure ? RETRY_WAIT_MS : FIRST_WAIT_MS) - performance.now();
  const late = Promise.withResolvers<void>();
  using _timer = setTimeout(late.resolve, Math.max(leftMs, 0));
  await Promise.race([ready, late.promise]);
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

/** Clients make these calls unasked. Nothing is recorded here, and the call itself is decided when it comes. */
function isFree(
  { dispatcher }: Core,
  policy: LoadedPolicy,
  session: string,
  { name, sandbox }: McpServerSettings,
  method: McpMethod,
): boolean {
  const tool = `${name}.${method}`;
  const now = dispatcher.caseOf(intentOf({ session, tool, arguments: {} }, "broker"), policy);
  const { decision } = judge(now);
  if (decision.outcome !== "allowed") return false;
  // A sandboxed server's answer also takes the label of all that the server has met.
  if (!sandbox && !raises(now.state, decision.label)) return true;
  const state = stateOf(join(labelOf(now.state), decision.label));
  const named = decision.matched.some(({ source }) => source.grant.tool.includes(tool));
  // Its next page is asked for by the session that the first has raised.
  return named && judge({ ...now, state }).decision.outcome === "allowed";
}

export async function mcpOffers(
  broker: Core,
  policy: LoadedPolicy,
  session: string | undefined,
): Promise<McpOffer[]> {
  return (await granted(broker.servers, policy)).flatMap(({ settings, catalog }) => {
    const server = settings.name;
    const offers = (name: unknown): boolean => policy.index.offers(`${server}.${name}`, Date.now());
    const methods = catalog?.methods.filter(offers) ?? [];
    if (!catalog || (methods.length === 0 && !catalog.all("tool").some(({ name }) => offers(name))))
      return [];
    const prompts = methods.includes("prompts/get") ? catalog.all("prompt") : [];
    const lists = methods.filter((method) => method.endsWith("/list"));
    const free =
      session && lists.length > 0
        ? lists.filter((list) => isFree(broker, policy, session, settings, list))
        : undefined;
    return [{ server, instructions: catalog.instructions, prompts, methods, free }];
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
