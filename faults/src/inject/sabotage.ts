// Removes one safeguard from a running process, to show that the checker notices. No file is changed.
import fs from "node:fs";
import { registerHooks } from "node:module";
import type { Sabotage } from "./orders.ts";
import { wrap } from "./wrap.ts";

/** Changes brokerd's bundle as it loads. */
function rewrite(pattern: RegExp, instead: string): void {
  registerHooks({
    load(url, context, next) {
      const loaded = next(url, context);
      if (!url.endsWith("/main.mjs")) return loaded;
      const source = fs.readFileSync(new URL(url), "utf8");
      if (source.search(pattern) < 0)
        throw new Error(`brokerd no longer holds ${pattern}; bring sabotage.ts up to date`);
      return { ...loaded, source: source.replaceAll(pattern, instead) };
    },
  });
}

function skipSyncs(when: () => boolean): void {
  wrap(fs, "fdatasyncSync", (perform) => when() || perform());
  wrap(fs, "fdatasync", (perform, _fd: number, done: fs.NoParamCallback) =>
    when() ? setImmediate(done, null) : perform(),
  );
}

export const sabotage: Record<Sabotage, () => void> = {
  sync: () => skipSyncs(() => true),
  rise() {
    let written = "";
    wrap(fs, "writeFileSync", (perform, _file: unknown, data: string | Buffer) => {
      written = `${data}`;
      return perform();
    });
    skipSyncs(() => written.includes('"type":"state"') && !written.includes('"type":"decision"'));
  },
  join: () => rewrite(/function join\S*\(one, other\) \{/g, "$& return other;"),
  version: () => rewrite(/(\.version(Of\(\w*\))?) !== [\w.]*version\b/g, "$1 === null"),
};
