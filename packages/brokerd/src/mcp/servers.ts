import { isDeepStrictEqual } from "node:util";
import {
  BoxError,
  isLossyInteger,
  type McpServerSettings,
  type Settings,
  splitMcpTool,
} from "@boxmaker/bxcore";
import type { PreparedCall } from "../policy/call.ts";
import { Server, type Surroundings, unavailable } from "./server.ts";
import { vet } from "./vet.ts";

/** The settings of the server whose tool this is. */
export function serverOf({ mcp }: Settings, tool: string): McpServerSettings | undefined {
  const server = mcp && splitMcpTool(tool)?.server;
  return mcp?.find(({ name }) => name === server);
}

/** The MCP servers that the settings name now. */
export class Servers {
  readonly #world: Surroundings;
  readonly #current = new Map<string, Server>();
  readonly #calls = new Map<Server, number>();
  readonly #leaving = new Set<Promise<void>>();

  constructor(world: Surroundings) {
    this.#world = world;
  }

  all(): Server[] {
    return [...this.#current.values()];
  }

  /** Throws `not_found`. */
  named(name: string): Server {
    const server = this.#current.get(name);
    if (!server) throw new BoxError("not_found", `there is no server ${name}; bx mcp list shows them`);
    return server;
  }

  /** A server that was changed or removed takes no new calls, and stops once it has answered those that it has. */
  follow(wanted: readonly McpServerSettings[]): void {
    for (const server of this.all()) {
      if (wanted.some((settings) => isDeepStrictEqual(settings, server.settings))) continue;
      this.#current.delete(server.settings.name);
      this.#stopIfLeft(server);
    }
    for (const settings of wanted)
      if (!this.#current.has(settings.name))
        this.#current.set(settings.name, new Server(this.#world, settings));
  }

  /** Spares a person a call that could never be sent, as far as that is known without waiting. Throws as `vet` does. */
  vetEarly({ tool, arguments: args, spelled = {} }: PreparedCall): void {
    const rounded = Object.keys(spelled).find((pointer) => isLossyInteger(spelled[pointer]));
    if (rounded)
      throw new BoxError(
        "invalid_arguments",
        `${rounded} is an integer that would be rounded; send it as a string`,
      );
    const { server = "", name = "" } = splitMcpTool(tool) ?? {};
    const running = this.#current.get(server)?.running;
    if (running) vet(running.catalog, name, args, running.link.schemaFault);
  }

  /** The server for one call, if it is still the one that the call was decided for. */
  borrow(settings: McpServerSettings): { server: Server } & Disposable {
    const server = this.#current.get(settings.name);
    if (!server || !isDeepStrictEqual(server.settings, settings)) throw unavailable(settings.name);
    this.#calls.set(server, (this.#calls.get(server) ?? 0) + 1);
    return {
      server,
      [Symbol.dispose]: () => {
        this.#calls.set(server, (this.#calls.get(server) as number) - 1);
        this.#stopIfLeft(server);
      },
    };
  }

  async stop(): Promise<void> {
    this.follow([]);
    await Promise.all(this.#leaving);
  }

  #stopIfLeft(server: Server): void {
    if (this.#calls.get(server) || this.#current.get(server.settings.name) === server) return;
    this.#calls.delete(server);
    const stopped = server.stop().finally(() => this.#leaving.delete(stopped));
    this.#leaving.add(stopped);
  }
}
