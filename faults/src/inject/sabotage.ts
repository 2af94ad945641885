// Removes one safeguard from a running process, to show that the checker notices. No file is changed.
import fs from "node:fs";
import { registerHooks } from "node:module";
import type { Sabotage } from "./orders.ts";

function rewrite(file: string, text: string, instead: string): void {
  registerHooks({
    load(url, context, next) {
      const loaded = next(url, context);
      if (!url.endsWith(file)) return loaded;
      const source = fs.readFileSync(new URL(url), "utf8");
      if (!source.includes(text))
        throw new Error(`${file} no longer holds "${text}"; bring ${import.meta.filename} up to date`);
      return { ...loaded, source: source.replace(text, instead) };
    },
  });
}

export const sabotage: Record<Sabotage, () => void> = {
  sync() {
    Object.assign(fs, {
      fdatasyncSync: (): void => undefined,
      fdatasync: (_fd: number, done: fs.NoParamCallback): void => void setImmediate(done, null),
    });
  },
  join() {
    rewrite("/ledger/ledger.ts", "join(labelOf(state), label)", "label");
  },
  version() {
    rewrite("/gates/reviews.ts", "message.version !== version", "false");
    rewrite("/gates/gates.ts", "this.#world.requests.versionOf(judgement) !== opened.version", "false");
  },
};
