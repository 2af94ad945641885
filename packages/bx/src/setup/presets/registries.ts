import { type Person, type Registry, readRegistries } from "@boxmaker/brokerd/person";
import { defaultRegistries } from "./defaults.ts";
import { fileHostOf } from "./file-hosts.ts";
import { type Preset, routeBase } from "./preset.ts";

const AUDITS = ["advisories/bulk", "audits", "audits/quick"];

export async function registryPresets(person: Person): Promise<Preset[]> {
  // The project's settings hide the person's, which its sub-folders and the next project still use.
  const own = readRegistries({ ...person, folder: undefined });
  const ofProject = readRegistries(person).filter(({ inProject }) => inProject);
  const [set, defaults] = await Promise.all([
    Promise.all([...own, ...ofProject].map(presetsOf)),
    defaultRegistries(person, own),
  ]);
  const unset = defaults.flatMap(({ manager, urls }) =>
    urls.map((url) => reading(manager, new URL(url), { source: `${manager}'s default`, namedBy: "default" })),
  );
  return [...unset, ...set.flat()];
}

async function presetsOf({ manager, url, source, inProject }: Registry): Promise<Preset[]> {
  const address = new URL(url.replace(/^sparse\+/, ""));
  const index = reading(manager, address, {
    source,
    namedBy: inProject ? "project" : "person",
  });
  const files = inProject ? undefined : await fileHostOf(manager, address);
  if (!files || files.href.startsWith(index.url.href.replace(/\/*$/, "/"))) return [index];
  return [index, { ...index, url: files, routes: reads(files), source: `the files of ${index.url.host}` }];
}

function reading(manager: Registry["manager"], url: URL, origin: Pick<Preset, "source" | "namedBy">): Preset {
  // A Python index keeps its files beside `simple`.
  const base =
    manager === "pip" || manager === "uv" ? new URL(url.href.replace(/\/\+?simple\/*$/, "/")) : url;
  const audits = ["npm", "pnpm", "yarn"].includes(manager)
    ? AUDITS.map((route) => `POST ${routeBase(base.pathname)}/-/npm/v1/security/${route}`)
    : [];
  return { kind: "registry", url: base, routes: [...reads(base), ...audits], ...origin };
}

function reads({ pathname }: URL): string[] {
  return ["GET", "HEAD"].map((method) => `${method} ${routeBase(pathname)}/**`);
}
