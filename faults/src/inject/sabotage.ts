// Removes one safeguard from a running process, to show that the checker notices. No file is changed.
import fs from "node:fs";
import { registerHooks } from "node:module";
import type { Sabotage } from "./orders.ts";
import { wrap } from "./wrap.ts";

/** If the source no longer fits, nothing is removed and nothing is reported, which fails the test. */
function rewrite(place: string, change: (source: string) => string): void {
  registerHooks({
    load(url, context, next) {
      const loaded = next(url, context);
      return url.includes(place)
        ? { ...loaded, source: change(fs.readFileSync(new URL(url), "utf8")) }
        : loaded;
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
  join: () => rewrite("/bxcore/src/label.ts", (source) => `${source}\njoin = (_one, other) => other;`),
  version: () =>
    rewrite("/brokerd/src/gates/", (source) =>
      source.replaceAll(/[\w.#]+(\(\w*\))? !== [\w.]*version\b/g, "false"),
    ),
};
