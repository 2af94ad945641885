import { type JsonObject, messageOf, printableLine } from "@boxmaker/bxcore";
import {
  type CallToolResult,
  type ReadResourceResult,
  type Resource,
  ResourceNotFoundError,
  type ResourceTemplateType,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { note } from "../../terminal/output.ts";
import type { Catalog } from "./catalog.ts";
import type { Relay } from "./relay.ts";

const MAX_PAGES_PER_SERVER = 20;
const MAX_REMEMBERED_URIS = 100_000;
/** A URI that names its server: `boxmaker:SERVER:URI`. */
const QUALIFIED = /^boxmaker:([\w-]+):(.*)$/s;

type Listed<Item> = { readonly server: string; readonly item: Item };

/** The servers' resources as one list. A URI can carry data, so it is sent to one server and never tried on each. */
export class Resources {
  readonly #catalog: Catalog;
  readonly #relay: Relay;
  readonly #owners = new Map<string, string>();
  /** What stands before the first variable of each template. */
  #stems: Listed<string>[] = [];

  constructor(catalog: Catalog, relay: Relay) {
    this.#catalog = catalog;
    this.#relay = relay;
  }

  async list(context: ServerContext): Promise<Resource[]> {
    const listed = await this.#gather<Resource>("resources/list", "resources", context);
    const byUri = Map.groupBy(listed, ({ item }) => item.uri);
    return listed.map(({ server, item }) => {
      const shared = byUri.get(item.uri)?.some((other) => other.server !== server);
      if (shared || QUALIFIED.test(item.uri)) return { ...item, uri: qualified(server, item.uri) };
      this.#remember(item.uri, server);
      return item;
    });
  }

  async templates(context: ServerContext): Promise<ResourceTemplateType[]> {
    const listed = await this.#gather<ResourceTemplateType>(
      "resources/templates/list",
      "resourceTemplates",
      context,
    );
    this.#stems = listed.map(({ server, item }) => ({ server, item: stemOf(item.uriTemplate) }));
    return listed.map(({ server, item }) =>
      this.#serversWithStemOf(stemOf(item.uriTemplate)).length > 1
        ? { ...item, uriTemplate: qualified(server, item.uriTemplate) }
        : item,
    );
  }

  /** A tool's result may link to resources that are in no list. */
  noteLinks(server: string, { content = [] }: CallToolResult): void {
    for (const block of content) if (block.type === "resource_link") this.#remember(block.uri, server);
  }

  async read(given: string, context: ServerContext): Promise<ReadResourceResult> {
    const [, named, uri = given] = QUALIFIED.exec(given) ?? [];
    const server = named ?? (await this.#serverOf(uri, context));
    if (server) return this.#relay.method(`${server}.resources/read`, { uri }, context);
    throw new ResourceNotFoundError(
      uri,
      `no one server is known to have it; read ${qualified("SERVER", uri)}`,
    );
  }

  async #serverOf(uri: string, context: ServerContext): Promise<string | undefined> {
    const readable = (await this.#catalog.offers()).filter(({ methods }) =>
      methods.includes("resources/read"),
    );
    if (readable.length === 1) return readable[0]?.server;
    // A client may know a URI from before this bridge began.
    if (!this.#known(uri)) await Promise.all([this.list(context), this.templates(context)]);
    return this.#known(uri);
  }

  #known(uri: string): string | undefined {
    const fitting = this.#serversWithStemOf(uri);
    return this.#owners.get(uri) ?? (fitting.length === 1 ? fitting[0] : undefined);
  }

  #serversWithStemOf(uri: string): string[] {
    return [...new Set(this.#stems.filter(({ item }) => uri.startsWith(item)).map(({ server }) => server))];
  }

  /** The first to name a URI keeps it, so that no server can draw another's reads to itself later. */
  #remember(uri: string, server: string): void {
    if (!this.#owners.has(uri) && this.#owners.size < MAX_REMEMBERED_URIS) this.#owners.set(uri, server);
  }

  /** Clients list as they start, so this never waits at a gate, and one server's refusal hides no other's list. */
  async #gather<Item>(method: string, key: string, context: ServerContext): Promise<Listed<Item>[]> {
    const offers = (await this.#catalog.resourceOffers()).filter(({ methods }) =>
      methods.some((one) => one === method),
    );
    const lists = offers.map(async ({ server }) => {
      const listed: Listed<Item>[] = [];
      try {
        let args: JsonObject = {};
        for (let pages = 0; pages < MAX_PAGES_PER_SERVER; pages++) {
          const page = await this.#relay.method<JsonObject>(`${server}.${method}`, args, context, 0);
          for (const item of page[key] as Item[]) listed.push({ server, item });
          if (typeof page.nextCursor !== "string") break;
          args = { cursor: page.nextCursor };
        }
      } catch (error) {
        note(`bx mcp: ${server}.${method} is left out: ${printableLine(messageOf(error))}`);
      }
      return listed;
    });
    return (await Promise.all(lists)).flat();
  }
}

function qualified(server: string, uri: string): string {
  return `boxmaker:${server}:${uri}`;
}

function stemOf(template: string): string {
  return template.split("{", 1)[0] as string;
}
