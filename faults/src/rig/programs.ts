// The services as their images hold them. Most of a schedule's cost is a restart, and a bundle starts in half the time.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "tsdown";
import { quickNode } from "../../../scripts/tests/quick-node.ts";

/** Enough that a start needs no collection. */
const YOUNG_HEAP_MIB = 16;
const REPOSITORY = join(import.meta.dirname, "../../..");

export class Programs {
  readonly #folder: string;
  readonly mcpServer: string;
  /** Makes Node start sooner, and changes nothing that a service can see. */
  readonly env: Record<string, string>;

  constructor(folder: string) {
    this.#folder = folder;
    this.mcpServer = join(folder, "mcp-server.mjs");
    this.env = {
      NODE_COMPILE_CACHE: join(folder, "cache"),
      NODE_OPTIONS: quickNode().NODE_OPTIONS ?? "",
    };
  }

  mainOf(service: string): string {
    return join(this.#folder, service, "main.mjs");
  }

  /** What Node is given to run a machine's service. */
  argsOf(service: string): string[] {
    return [
      `--min-semi-space-size=${YOUNG_HEAP_MIB}`,
      "--import",
      join(this.#folder, "preload.mjs"),
      this.mainOf(service),
    ];
  }

  async bundle(service: string): Promise<void> {
    const script = join(REPOSITORY, "deploy/image/bundle.ts");
    await promisify(execFile)(process.execPath, [script, service, join(this.#folder, service)]);
  }

  async bundleOwn(): Promise<void> {
    const entry = { preload: "src/inject/preload.ts", "mcp-server": "src/rig/mcp-server.ts" };
    const [cwd, outDir] = [join(REPOSITORY, "faults"), this.#folder];
    await build({ config: false, cwd, entry, outDir, clean: false, dts: false, logLevel: "error" });
  }
}
