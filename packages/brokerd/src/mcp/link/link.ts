// The only way to the SDK's client. It is loaded when the first server starts.
import {
  BoxError,
  type JsonObject,
  type McpServerSettings,
  PRODUCT_VERSION,
  type Progress,
} from "@boxmaker/bxcore";
import { Client, SdkError, SdkErrorCode, type Tool } from "@modelcontextprotocol/client";
import { isMcpMethod, type Listing } from "../catalog.ts";
import { schemaFault } from "../schema-fault.ts";
import type { Surroundings } from "../server.ts";
import { Enclosure } from "./enclosure.ts";
import { failureOf, mayBeExpiry } from "./failure.ts";
import { jsonWithout, type Keys, readKeys } from "./keys.ts";
import { MAX_LIST_PAGES, START_LIMIT_MS } from "./limits.ts";
import { listingOf } from "./listing.ts";
import { ProcessTransport, type Program } from "./process-transport.ts";
import { programOf } from "./program.ts";

/** A stdio server that is silent this long is taken to know only the older handshake. */
const PROBE_MS = 15_000;
const MAX_WORDS_CHARS = 4000;

export interface Watcher {
  /** Its listing may have changed, or it may be gone. */
  onDoubt(): void;
  onEnd(why: string): void;
}

export interface Asking {
  readonly signal: AbortSignal;
  readonly timeout: number;
  readonly onprogress?: (progress: Progress) => void;
}

/** One connection to a server and, for stdio, one life of its process. */
export class Link {
  readonly schemaFault = schemaFault;
  enclosure: Enclosure | undefined;
  keys: Keys | undefined;
  readonly #watcher: Watcher;
  readonly #client: Client;
  #process: ProcessTransport | undefined;
  #opening: Promise<unknown> | undefined;
  #hasSession = false;
  #closed = false;

  /** With `older`, it does not ask first whether the server knows the current protocol. */
  constructor(watcher: Watcher, stdio: boolean, older: boolean) {
    this.#watcher = watcher;
    const onChange = { autoRefresh: false, debounceMs: 0, onChanged: watcher.onDoubt };
    // No capabilities: a server gets no sampling, elicitation or roots.
    this.#client = new Client(
      { name: "boxmaker", version: PRODUCT_VERSION },
      {
        versionNegotiation: { mode: older ? "legacy" : "auto", probe: stdio ? { timeoutMs: PROBE_MS } : {} },
        listMaxPages: MAX_LIST_PAGES,
        inputRequired: { autoFulfill: false },
        listChanged: { tools: onChange, prompts: onChange },
      },
    );
  }

  get protocol(): string | undefined {
    return this.#client.getNegotiatedProtocolVersion();
  }

  /** Whatever comes of it, `close` must follow. */
  async open(world: Surroundings, settings: McpServerSettings): Promise<void> {
    const opening = this.#transport(world, settings);
    this.#opening = opening.catch(() => undefined);
    await this.#client.connect(await opening, { timeout: START_LIMIT_MS });
    this.#hasSession = this.#client.transport?.sessionId !== undefined;
    this.#client.onclose = () => this.#watcher.onEnd("the connection closed");
    // The SDK also reports a late answer, or progress for a call that has ended, and neither is a fault.
    if (!this.#process)
      this.#client.onerror = ({ message }) =>
        void (message.startsWith("Received a ") || this.#watcher.onDoubt());
  }

  exitedAtProbe(error: unknown): boolean {
    const failed = error instanceof SdkError && error.code === SdkErrorCode.EraNegotiationFailed;
    return failed && this.#process !== undefined;
  }

  /** Whether a call that failed so may be sent in a new session, once this one has proved to be gone. */
  mayHaveExpired(failure: BoxError): boolean {
    return this.#hasSession && mayBeExpiry(failure);
  }

  /** A server's own words, as they may be passed on. */
  clip(text: string): string {
    return (this.keys?.hide(text) ?? text).slice(0, MAX_WORDS_CHARS);
  }

  async list(timeout: number): Promise<Listing> {
    const listing = await listingOf(this.#client, timeout);
    // It goes into the log as pins, and to the model.
    return JSON.parse(jsonWithout(this.keys, listing));
  }

  /** Sends once. Throws `outcome_unknown` unless the server has answered or cannot have acted. */
  async ask(name: string, args: JsonObject, tool: JsonObject | undefined, how: Asking): Promise<JsonObject> {
    if (this.#closed) throw new BoxError("server_unavailable", "the server stopped before the call was sent");
    try {
      if (isMcpMethod(name))
        return (await this.#client.request({ method: name, params: args }, how)) as JsonObject;
      // Given a definition, the SDK never resends. Without an output schema, it runs none of the server's patterns.
      const toolDefinition = { name, inputSchema: tool?.inputSchema } as Tool;
      return (await this.#client.callTool(
        { name, arguments: args },
        { ...how, toolDefinition },
      )) as JsonObject;
    } catch (error) {
      throw failureOf(error);
    }
  }

  /** Ends it, and says how its process ended if that came first. */
  async close(): Promise<string | undefined> {
    this.#closed = true;
    await this.#opening;
    await Promise.allSettled([this.#client.close(), this.#process?.close()]);
    await this.#process?.exited;
    await this.enclosure?.close(this.#process?.exited);
    return this.#process?.ending;
  }

  async #transport(
    world: Surroundings,
    settings: McpServerSettings,
  ): Promise<Parameters<Client["connect"]>[0]> {
    this.keys = await readKeys(world.home, settings);
    let program = settings.url === undefined ? programOf(world.home, settings, this.keys) : undefined;
    if (program && settings.sandbox) {
      this.enclosure = await Enclosure.open(world, settings, program, this.#watcher.onEnd);
      program = await this.enclosure.enclose(program);
    }
    const http = program ? undefined : await import("./http-transport.ts");
    if (this.#closed) throw new BoxError("cancelled", "it was stopped while it started");
    if (http) return new http.HttpTransport(settings.url as string, this.keys.headers);
    this.#process = new ProcessTransport(program as Program);
    return this.#process;
  }
}
