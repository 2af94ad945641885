// The services as their images hold them. Most of a schedule's cost is a restart, and a bundle starts in half the time.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "tsdown";

const REPOSITORY = join(import.meta.dirname, "../../..");

export class Programs {
  readonly #folder: string;
  readonly preload: string;
  readonly mcpServer: string;
  readonly compileCache: string;

  constructor(folder: string) {
    this.#folder = folder;
    this.preload = join(folder, "preload.mjs");
    this.mcpServer = join(folder, "mcp-server.mjs");
    this.compileCache = join(folder, "cache");
  }

  mainOf(service: string): string {
    return join(this.#folder, service, "main.mjs");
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
