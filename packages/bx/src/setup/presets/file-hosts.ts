import { isPrivateHost, type Registry } from "@boxmaker/brokerd/person";
import { cargoDownloads } from "./defaults.ts";

const ANSWER_LIMIT_MS = 3000;
const MAX_ANSWER_BYTES = 2 ** 20;

interface Probe {
  /** A page that nearly every registry of the kind has. */
  readonly page: string;
  /** The folder that holds the files, from the page's text and URL. */
  readonly files: (text: string, page: URL) => string | undefined;
}

const NPM: Probe = {
  page: "npm/latest",
  files: (text) => /"tarball"\s*:\s*"([^"]*?\/)npm\/-\//.exec(text)?.[1],
};
const PYTHON: Probe = {
  page: "pip/",
  files(text, page) {
    const link = /href="([^"]*\.(?:whl|tar\.gz))[#"]/.exec(text)?.[1];
    const file = link === undefined ? null : URL.parse(link, page.href);
    // The rest of the path differs from one package to the next.
    return file
      ? file.origin + (/^.*?\/(?:packages|\+f|files)\//.exec(file.pathname)?.[0] ?? "/")
      : undefined;
  },
};
const PROBES: Partial<Record<Registry["manager"], Probe>> = {
  npm: NPM,
  pnpm: NPM,
  yarn: NPM,
  pip: PYTHON,
  uv: PYTHON,
  cargo: { page: "config.json", files: (text) => cargoDownloads(text)[0] },
};

/** Asks a mirror where its files are. With no answer, the first download drafts a request for that host. */
export async function fileHostOf(manager: Registry["manager"], registry: URL): Promise<URL | undefined> {
  const probe = PROBES[manager];
  if (!probe) return undefined;
  const page = new URL(probe.page, registry.href.replace(/\/*$/, "/"));
  const pieces: Uint8Array[] = [];
  try {
    const { ok, body } = await fetch(page, {
      redirect: "error",
      signal: AbortSignal.timeout(ANSWER_LIMIT_MS),
    });
    let bytes = 0;
    for await (const piece of body ?? []) {
      pieces.push(piece);
      bytes += piece.length;
      if (bytes > MAX_ANSWER_BYTES) break;
    }
    if (!ok) return undefined;
  } catch {
    return undefined;
  }
  const files = URL.parse(probe.files(Buffer.concat(pieces).toString(), page) ?? "");
  if (!files || !/^https?:$/.test(files.protocol)) return undefined;
  // A server's word does not open this machine or its network.
  return isPrivateHost(files.hostname) && files.hostname !== registry.hostname ? undefined : files;
}
