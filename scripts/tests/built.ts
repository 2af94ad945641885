import { join } from "node:path";
import bx from "../../packages/bx/package.json" with { type: "json" };

/**
 * A service's script. From source it takes several times as long to start, but needs no build first,
 * so the bundle is used only where `BX_TEST_BUILT` says that bx has just been built.
 */
export function builtOr(source: string, name: keyof typeof bx.imports): string {
  return process.env.BX_TEST_BUILT
    ? join(import.meta.dirname, "../../packages/bx", bx.imports[name])
    : source;
}
