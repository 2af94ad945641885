import { DELEGATE, type McpOffer, type ToolSpec } from "@boxmaker/bxcore";
import type { Prompt, Tool } from "@modelcontextprotocol/server";
import { type Link, untilAnswered } from "./link.ts";
import { guessedName, offeredName } from "./names.ts";

export type ListName = "tools" | "prompts" | "resources";

export interface Found {
  /** As the broker knows it. */
  readonly name: string;
  readonly outputSchema?: Tool["outputSchema"];
}

/** What the broker offers, under the names that the client sees. Being listed gives no access. */
export class Catalog {
  readonly #link: Link;
  readonly #tools = new Map<string, Found>();
  /** Each list that the client has asked for, as it was when the client last heard of it. */
  readonly #told = new Map<ListName, string>();

  constructor(link: Link) {
    this.#link = link;
  }

  async tools(): Promise<Tool[]> {
    const tools = await this.#readTools();
    this.#told.set("tools", JSON.stringify(tools));
    return tools;
  }

  async prompts(): Promise<Prompt[]> {
    const prompts = promptsOf(await this.offers());
    this.#told.set("prompts", JSON.stringify(prompts));
    return prompts;
  }

  /** The servers' offers, for a listing of resources. */
  async resourceOffers(): Promise<McpOffer[]> {
    const offers = await this.offers();
    this.#told.set("resources", JSON.stringify(methodsOf(offers)));
    return offers;
  }

  offers(): Promise<McpOffer[]> {
    return untilAnswered(this.#link, () => this.#link.broker.offers(this.#link.session));
  }

  async tool(offered: string): Promise<Found> {
    // A built-in needs no list, and so waits for no server to start.
    if (!offered.includes("__")) return { name: offered };
    // If the list cannot be had, the call meets the same fault and reports it.
    if (!this.#tools.has(offered)) await this.#readTools().catch(() => undefined);
    return this.#tools.get(offered) ?? { name: guessedName(offered) };
  }

  /** As `server.prompt`. */
  async prompt(offered: string): Promise<string> {
    const names = (await this.offers()).flatMap(({ server, prompts }) =>
      prompts.map(({ name }) => `${server}.${name}`),
    );
    return names.find((name) => offeredName(name) === offered) ?? guessedName(offered);
  }

  /** The lists that differ from what the client was told. It never starts a broker that a person has stopped. */
  async changed(): Promise<ListName[]> {
    const { broker, session } = this.#link;
    const told = this.#told;
    const offers = told.has("prompts") || told.has("resources") ? await broker.offers(session) : [];
    const tools = told.has("tools") ? this.#named(await broker.tools()) : [];
    const now = { tools, prompts: promptsOf(offers), resources: methodsOf(offers) };
    return [...told].flatMap(([list, before]) => {
      const text = JSON.stringify(now[list]);
      told.set(list, text);
      return text === before ? [] : [list];
    });
  }

  /** A list that could not be given counts as empty, so that the client hears when it is back. */
  async #readTools(): Promise<Tool[]> {
    try {
      return this.#named(await untilAnswered(this.#link, () => this.#link.broker.tools()));
    } catch (error) {
      this.#told.set("tools", "[]");
      throw error;
    }
  }

  #named(specs: readonly ToolSpec[]): Tool[] {
    const tools = new Map<string, Tool>();
    // The host runs `delegate`, and an MCP client is not one that can.
    for (const { name, description, parameters, mcp } of specs.filter((spec) => spec.name !== DELEGATE)) {
      const tool = { ...mcp, name: offeredName(name), description, inputSchema: parameters } as Tool;
      if (tools.has(tool.name)) continue;
      tools.set(tool.name, tool);
      this.#tools.set(tool.name, { name, outputSchema: tool.outputSchema });
    }
    return [...tools.values()];
  }
}

function promptsOf(offers: readonly McpOffer[]): Prompt[] {
  return offers.flatMap(({ server, prompts }) =>
    prompts.map((prompt) => ({ ...prompt, name: offeredName(`${server}.${prompt.name}`) })),
  );
}

function methodsOf(offers: readonly McpOffer[]): string[] {
  return offers.flatMap(({ server, methods, free = [] }) =>
    [...methods, ...free]
      .filter((method) => method.startsWith("resources/"))
      .map((method) => `${server}.${method}`),
  );
}
