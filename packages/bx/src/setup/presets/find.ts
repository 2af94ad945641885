import { lookup } from "node:dns/promises";
import { existsSync, realpathSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import {
  hostOfAddress,
  isPrivateHost,
  isWithin,
  type Person,
  pathFolders,
  readRemotes,
  STAND_IN,
} from "@boxmaker/brokerd/person";
import { type Home, readSettings } from "@boxmaker/servicekit";
import { modelPresets } from "./models.ts";
import { isNameable, type Preset, routeBase } from "./preset.ts";
import { registryPresets } from "./registries.ts";

const LOOKUP_LIMIT_MS = 3000;

export interface Found {
  readonly presets: Preset[];
  readonly refused: { readonly host: string; readonly source: string; readonly why: string }[];
}

/** What coding in `folder` needs to reach, going by the person's settings and the project's. */
export async function findPresets(home: Home, folder: string): Promise<Found> {
  // Programs are run out here, so none may be one that a sandbox could have written.
  const PATH = pathFolders(process.env)
    .filter((path) => existsSync(path))
    .filter((path) => ![path, realpathSync(path)].some((form) => isWithin([folder, home.sandboxHomes], form)))
    .join(":");
  const person: Person = { env: { ...process.env, PATH: PATH || "/usr/bin" }, folder, watch: () => {} };
  const [registries, remotes, settings] = await Promise.all([
    registryPresets(person),
    remotePresets(person),
    readSettings(home),
  ]);
  const all = [...registries, ...remotes, ...modelPresets(person, settings.value?.model)];
  const known = new Set(all.filter(({ namedBy }) => namedBy !== "project").map(identityOf));
  const found: Found = { presets: [], refused: [] };
  const fresh = all.filter((preset) => preset.namedBy !== "project" || !known.has(identityOf(preset)));
  for (const preset of await Promise.all(fresh.map(withAddresses))) {
    const why = objectionTo(preset);
    if (why) found.refused.push({ host: preset.url.host, source: preset.source, why });
    else if (!found.presets.some((other) => identityOf(other) === identityOf(preset)))
      found.presets.push(preset);
  }
  return found;
}

/** The same for two presets that open the same. */
export function identityOf({ url, routes }: Preset): string {
  return [url.host, ...routes].join(" ");
}

async function remotePresets(person: Person): Promise<Preset[]> {
  return (await readRemotes(person)).map(({ name, url: address }) => {
    const url = new URL(address);
    const bare = routeBase(url.pathname).replace(/\/?\.git$/, "");
    const routes = (method: string, end: string): string[] =>
      [bare, `${bare}.git`, `${bare}/.git`]
        .filter((base) => base !== ".git")
        .map((base) => `${method} ${base}/${end}`);
    return {
      kind: "remote",
      url,
      routes: [...routes("GET", "info/refs"), ...routes("POST", "git-upload-pack")],
      // For every repository there, since approving the host would otherwise open a push to a stranger's.
      asking: ["POST /**/git-receive-pack"],
      source: `the remote ${name}`,
      namedBy: "project",
    };
  });
}

function objectionTo(preset: Preset): string | undefined {
  const { kind, namedBy, url } = preset;
  if (!isNameable(preset)) return "no grant can name it";
  if (url.pathname.includes(STAND_IN))
    return "its path seems to hold a key; use the registry's address without it, and a [[credential]]";
  // Each URL that is asked for tells its host something, and the grant would serve every sandbox.
  if (kind === "registry" && namedBy === "project")
    return "only the project names it; approve it when it is asked for, or name it in your own settings";
  return undefined;
}

/** A name on a company's network is dialled only if its grant has the address too. */
async function withAddresses(preset: Preset): Promise<Preset> {
  const { hostname } = preset.url;
  if (preset.namedBy === "default" || isPrivateHost(hostname) || objectionTo(preset)) return preset;
  const answers = await Promise.race([
    lookup(hostname, { all: true }).catch(() => []),
    delay(LOOKUP_LIMIT_MS, [], { ref: false }),
  ]);
  return {
    ...preset,
    addresses: answers.flatMap(({ address }) => hostOfAddress(address) ?? []).filter(isPrivateHost),
  };
}
