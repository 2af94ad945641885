// Clients list resources unasked, as they start. A list is content, so one that would cost anything waits to be read.
import { type JsonObject, type McpOffer, messageOf, printableLine } from "@boxmaker/bxcore";
import type { ReadResourceResult, Resource, ServerContext } from "@modelcontextprotocol/server";
import { note } from "../../terminal/output.ts";
import type { Relay } from "./relay.ts";

const MAX_PAGES_PER_SERVER = 20;
const MAX_KEPT_PAGES = 200;
const MEMBERS = { "resources/list": "resources", "resources/templates/list": "resourceTemplates" } as const;
/** `boxmaker:SERVER/METHOD?cursor=CURSOR` */
const PAGE_URI = /^boxmaker:([\w-]+)\/(resources\/(?:templates\/)?list)(?:\?(.*))?$/s;

export type ListMethod = keyof typeof MEMBERS;
export type Listed<Item> = { readonly server: string; readonly item: Item };

interface Page {
  readonly server: string;
  readonly method: ListMethod;
  readonly cursor?: string | undefined;
}

/** The servers' lists of resources and templates, page by page. */
export class Listings {
  readonly #relay: Relay;
  /** By URI: the pages that the client has read. Showing them again tells it nothing new. */
  readonly #read = new Map<string, JsonObject>();

  constructor(relay: Relay) {
    this.#relay = relay;
  }

  /** What can be had for nothing, and a resource that stands for the rest of each list. */
  async gather<Item>(
    offers: readonly McpOffer[],
    method: ListMethod,
    context: ServerContext,
  ): Promise<{ listed: Listed<Item>[]; rest: Resource[] }> {
    const walks = offers
      .filter(({ methods }) => methods.includes(method))
      .map((offer) => this.#walk<Item>(offer, method, context));
    const walked = await Promise.all(walks);
    return {
      listed: walked.flatMap(({ listed }) => listed),
      rest: walked.flatMap(({ rest }) => (rest ? standIn(rest) : [])),
    };
  }

  /** One page, as a call like any other. Nothing if the URI names none. */
  read(uri: string, context: ServerContext): Promise<ReadResourceResult> | undefined {
    const [, server, method, query] = PAGE_URI.exec(uri) ?? [];
    if (!server) return undefined;
    const page = {
      server,
      method: method as ListMethod,
      cursor: new URLSearchParams(query).get("cursor") ?? undefined,
    };
    return this.#ask(page, context).then((got) => {
      if (this.#read.size < MAX_KEPT_PAGES || this.#read.has(uriOf(page))) this.#read.set(uriOf(page), got);
      const next =
        typeof got.nextCursor === "string" ? uriOf({ ...page, cursor: got.nextCursor }) : undefined;
      const member = MEMBERS[page.method];
      const text = JSON.stringify({ [member]: got[member], next, readAs: `boxmaker:${server}:URI` });
      return { contents: [{ uri, mimeType: "application/json", text }] };
    });
  }

  /** Stands for a server's templates, which the protocol lists apart and which a person cannot pick. */
  templatesToRead(offers: readonly McpOffer[]): Resource[] {
    const method = "resources/templates/list";
    return offers
      .filter(({ methods, free }) => methods.includes(method) && !free?.includes(method))
      .map(({ server }) => standIn({ server, method }));
  }

  async #walk<Item>(
    { server, free }: McpOffer,
    method: ListMethod,
    context: ServerContext,
  ): Promise<{ listed: Listed<Item>[]; rest?: Page }> {
    const listed: Listed<Item>[] = [];
    const cursors = new Set<string>();
    const isFree = free?.includes(method);
    const first: Page = { server, method };
    for (let page = first; ; ) {
      const got = isFree
        ? await this.#ask(page, context, 0).catch((error) => leftOut(page, error))
        : this.#read.get(uriOf(page));
      if (!got) return { listed, rest: page };
      for (const item of got[MEMBERS[method]] as Item[]) listed.push({ server, item });
      const cursor = got.nextCursor;
      // What was read may be out of date, so the way to read it again stays.
      if (typeof cursor !== "string" || cursors.has(cursor))
        return isFree ? { listed } : { listed, rest: first };
      page = { server, method, cursor };
      if (cursors.add(cursor).size === MAX_PAGES_PER_SERVER) return { listed, rest: page };
    }
  }

  #ask({ server, method, cursor }: Page, context: ServerContext, waitMs?: number): Promise<JsonObject> {
    return this.#relay.method(`${server}.${method}`, cursor === undefined ? {} : { cursor }, context, waitMs);
  }
}

function uriOf({ server, method, cursor }: Page): string {
  return `boxmaker:${server}/${method}${cursor === undefined ? "" : `?${new URLSearchParams({ cursor })}`}`;
}

function standIn(page: Page): Resource {
  const what = page.method === "resources/list" ? "resources" : "resource templates";
  return {
    uri: uriOf(page),
    name: `${page.cursor === undefined ? "The" : "More"} ${what} of ${page.server}`,
    description: "Read this to list them. Boxmaker decides that like any other call.",
    mimeType: "application/json",
  };
}

function leftOut({ server, method }: Page, error: unknown): undefined {
  note(`bx mcp: ${server}.${method} is left out: ${printableLine(messageOf(error))}`);
}
