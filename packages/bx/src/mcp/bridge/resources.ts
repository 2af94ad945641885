import {
  type CallToolResult,
  type ReadResourceResult,
  type Resource,
  ResourceNotFoundError,
  type ResourceTemplateType,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { Catalog } from "./catalog.ts";
import { type Listed, Listings } from "./listings.ts";
import type { Relay } from "./relay.ts";

const MAX_REMEMBERED_URIS = 100_000;
/** A URI that names its server: `boxmaker:SERVER:URI`. */
const QUALIFIED = /^boxmaker:([\w-]+):(.*)$/s;

/** The servers' resources as one list. A URI can carry data, so it is sent to one server and never tried on each. */
export class Resources {
  readonly #catalog: Catalog;
  readonly #relay: Relay;
  readonly #listings: Listings;
  readonly #onChanged: () => void;
  readonly #owners = new Map<string, string>();
  /** What stands before the first variable of each template. */
  #stems: Listed<string>[] = [];

  constructor(catalog: Catalog, relay: Relay, onChanged: () => void) {
    this.#catalog = catalog;
    this.#relay = relay;
    this.#listings = new Listings(relay);
    this.#onChanged = onChanged;
  }

  async list(context: ServerContext): Promise<Resource[]> {
    const offers = await this.#catalog.resourceOffers();
    const { listed, rest } = await this.#listings.gather<Resource>(offers, "resources/list", context);
    const byUri = Map.groupBy(listed, ({ item }) => item.uri);
    const resources = listed.map(({ server, item }) => {
      const shared = byUri.get(item.uri)?.some((other) => other.server !== server);
      if (shared || item.uri.startsWith("boxmaker:")) return { ...item, uri: qualified(server, item.uri) };
      this.#remember(item.uri, server);
      return item;
    });
    return [...resources, ...rest, ...this.#listings.templatesToRead(offers)];
  }

  async templates(context: ServerContext): Promise<ResourceTemplateType[]> {
    const offers = await this.#catalog.resourceOffers();
    const { listed } = await this.#listings.gather<ResourceTemplateType>(
      offers,
      "resources/templates/list",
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
    const page = await this.#listings.read(given, context);
    if (page) {
      this.#onChanged();
      return page;
    }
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
}

function qualified(server: string, uri: string): string {
  return `boxmaker:${server}:${uri}`;
}

function stemOf(template: string): string {
  return template.split("{", 1)[0] as string;
}
