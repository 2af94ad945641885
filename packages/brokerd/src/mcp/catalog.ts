import {
  Arguments,
  BoxError,
  canonicalJson,
  type JsonObject,
  MCP_METHODS,
  type McpMethod,
  type McpServerView,
  type Pin,
  ToolName,
  type Withheld,
} from "@boxmaker/bxcore";
import { sha256 } from "../ledger/chain.ts";
import type { Ledger } from "../ledger/ledger.ts";

const MAX_ITEM_CHARS = 128 * 1024;
const MAX_CATALOG_CHARS = 4 * 1024 * 1024;
const INSTRUCTIONS = "instructions";

/** What is pinned of a definition. Nothing else of it is passed on. */
const PINNED = {
  tool: ["name", "title", "description", "inputSchema", "outputSchema", "annotations"],
  prompt: ["name", "title", "description", "arguments"],
};
type Kind = keyof typeof PINNED;

/** What a server says of itself. */
export interface Listing {
  readonly instructions: string | undefined;
  readonly tools: readonly JsonObject[];
  readonly prompts: readonly JsonObject[];
  readonly methods: readonly McpMethod[];
}

export function isMcpMethod(name: string): name is McpMethod {
  return (MCP_METHODS as readonly string[]).includes(name);
}

/** One listing, held against the server's pins. */
export class Catalog {
  readonly methods: readonly McpMethod[];
  readonly unusable: McpServerView["unusable"] = [];
  readonly #ledger: Ledger;
  readonly #server: string;
  readonly #offered = new Map<string, { pin: Pin; definition: JsonObject }>();
  #pins: Map<string, Pin>;
  #chars = 0;

  /** Pins the listing if it is the server's first. Nothing of it may be shown before the ledger has synced. */
  constructor(ledger: Ledger, server: string, { instructions, tools, prompts, methods }: Listing) {
    this.#ledger = ledger;
    this.#server = server;
    this.methods = methods;
    if (instructions) this.#offer(INSTRUCTIONS, { instructions });
    for (const tool of tools) this.#add("tool", tool);
    for (const prompt of prompts) this.#add("prompt", prompt);
    const first = [...this.#offered.values()].map(({ pin }) => pin);
    this.#pins = ledger.folds.pins.of(server) ?? this.#pin(first, undefined);
  }

  get instructions(): string | undefined {
    return this.#accepted(INSTRUCTIONS)?.instructions as string | undefined;
  }

  all(kind: Kind): JsonObject[] {
    const items = [...this.#offered.keys()].filter((item) => item.startsWith(`${kind}:`));
    return items.map((item) => this.#accepted(item)).filter((definition) => definition !== undefined);
  }

  /** Throws `tool_withheld` or `invalid_arguments`. */
  definition(kind: Kind, name: string): JsonObject {
    const definition = this.#accepted(`${kind}:${name}`);
    if (definition) return definition;
    if (!this.#offered.has(`${kind}:${name}`))
      throw new BoxError("invalid_arguments", `the server ${this.#server} has no such ${kind}`);
    const fix = `a person must accept it with bx mcp accept ${this.#server}`;
    throw new BoxError(
      "tool_withheld",
      `this ${kind} is new or has changed; ${fix}; see docs/runbook.md#mcp-tool-withheld`,
    );
  }

  withheld(): Withheld[] {
    return [...this.#offered.values()]
      .filter(({ pin }) => !this.#accepted(pin.item))
      .map(({ pin: { item, sha256, text } }) => ({
        item,
        sha256,
        offered: text,
        pinned: this.#pins.get(item)?.text,
      }));
  }

  /** Law 7: all of exactly these texts, or none. */
  accept(items: readonly Omit<Pin, "text">[], by: string): void {
    const pins = items.map(({ item, sha256 }) => {
      const pin = this.#offered.get(item)?.pin;
      if (pin?.sha256 === sha256) return pin;
      throw new BoxError("stale_review", `${item} is no longer as it was shown; run bx mcp accept again`);
    });
    this.#pins = this.#pin(pins, by);
  }

  #pin(pins: Pin[], by: string | undefined): Map<string, Pin> {
    this.#ledger.record({ type: "pin", server: this.#server, pins, by });
    return this.#ledger.folds.pins.of(this.#server) as Map<string, Pin>;
  }

  #accepted(item: string): JsonObject | undefined {
    const offered = this.#offered.get(item);
    return offered && offered.pin.sha256 === this.#pins.get(item)?.sha256 ? offered.definition : undefined;
  }

  #add(kind: Kind, given: JsonObject): void {
    const name = String(given.name);
    const item = `${kind}:${name}`;
    if (name === "" || isMcpMethod(name) || !ToolName.safeParse(`${this.#server}.${name}`).success)
      this.#refuse(item, "no grant could spell its name");
    else if (this.#offered.has(item)) this.#refuse(item, "it is listed again; the first one counts");
    else
      this.#offer(
        item,
        Object.fromEntries(Object.entries(given).filter(([key]) => PINNED[kind].includes(key))),
      );
  }

  #offer(item: string, definition: JsonObject): void {
    const text = Arguments.safeParse(definition).success ? canonicalJson(definition) : undefined;
    if (text === undefined || text.length > MAX_ITEM_CHARS) this.#refuse(item, "it is too long or too deep");
    else if (this.#chars + text.length > MAX_CATALOG_CHARS) this.#refuse(item, "the server lists too much");
    else {
      this.#chars += text.length;
      this.#offered.set(item, { pin: { item, sha256: sha256(text), text }, definition });
    }
  }

  #refuse(item: string, why: string): void {
    this.unusable.push({ item: item.slice(0, 100), why });
  }
}
