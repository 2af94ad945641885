import { join } from "node:path";
import { readConfig } from "./config-file.ts";
import { withoutPathTokens } from "./path-tokens.ts";
import { fromHome, type Person } from "./person.ts";
import { type Manager, SOURCES, VARIABLES } from "./registry-sources.ts";

export interface Registry {
  readonly manager: Manager;
  /** `main`, `extra`, an npm scope such as `@shop`, or the name of a Cargo registry. */
  readonly slot: string;
  /** With no user, password, query or token. Cargo's may start with `sparse+`. */
  readonly url: string;
  /** The file or variable that names it. */
  readonly source: string;
  /** Whether that is a file of the project, which anyone may have written. */
  readonly inProject: boolean;
}

/** The registries that the person's package managers are set to use. It runs none of them. */
export function readRegistries({ env, folder, watch }: Person): Registry[] {
  const bySlot = new Map<string, Registry[]>();
  const set = (value: unknown, where: Omit<Registry, "url">): void => {
    const found = urlsIn(value).map((url) => ({ ...where, url: withoutPathTokens(url) }));
    if (found.length > 0) bySlot.set(`${where.manager} ${where.slot}`, found);
  };
  for (const inProject of [false, true]) {
    for (const { manager, format, files, projectFiles, slots } of SOURCES) {
      const paths = inProject
        ? projectFiles.flatMap((name) => (folder ? [join(folder, name)] : []))
        : files(env).flatMap((file) => (file ? [fromHome(env, file)] : []));
      for (const source of paths) {
        for (const [slot, value] of slots(readConfig(source, format, watch))) {
          // A project's file could copy any secret of the environment into a URL.
          const expanded =
            typeof value === "string" && !inProject
              ? value.replace(/\$\{(\w+)\}/g, (whole, name: string) => env[name] ?? whole)
              : value;
          if (/^@?[\w.~-]+$/.test(slot)) set(expanded, { manager, slot, source, inProject });
        }
      }
    }
  }
  for (const [source, value] of Object.entries(env)) {
    for (const [name, manager, slot] of VARIABLES) {
      const match = name.exec(source);
      if (match) set(value, { manager, slot: match[1]?.toLowerCase() ?? slot, source, inProject: false });
    }
  }
  return [...bySlot.values()].flat();
}

/** The web URLs in a setting, which may be a list or hold several. */
export function urlsIn(value: unknown): string[] {
  return [value]
    .flat()
    .flatMap((text) => (typeof text === "string" ? text.split(/\s+|[,|](?=https?:|direct$|off$)/) : []))
    .flatMap((word) => {
      // uv writes `name=URL`.
      const [, sparse = "", rest = ""] = /^(?:[\w-]+=)?(sparse\+)?(https?:\/\/.*)$/i.exec(word) ?? [];
      const url = URL.parse(rest);
      const bare = url && `${url.origin}${url.pathname}`;
      return bare && !/\$(\{|%7B)/i.test(bare) ? [sparse + bare] : [];
    });
}
