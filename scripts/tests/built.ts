import { join } from "node:path";

/**
 * A service's script. From source it takes several times as long to start, but needs no build first,
 * so the bundle is used only where `BX_TEST_BUILT` says that bx has just been built.
 */
export function builtOr(source: string, name: string): string {
  return process.env.BX_TEST_BUILT ? join(import.meta.dirname, `../../packages/bx/dist/${name}.mjs`) : source;
}
