import { existsSync } from "node:fs";
import { CONNECT, spellHost } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import { isAtOrUnder } from "../ledger/file-book.ts";
import { fixedPart } from "../policy/grant-scope.ts";
import type { LoadedPolicy } from "../policy/load.ts";
import type { Layout, View } from "./contract.ts";
import { credentialsOf } from "./credentials.ts";
import { furnish } from "./furnish/furnish.ts";
import type { Ground } from "./ground.ts";

interface Plan {
  readonly home: Home;
  readonly policy: LoadedPolicy;
  readonly ground: Ground;
  readonly view: View;
  readonly folder: string | undefined;
  /** The person's environment. */
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly brokerUrl: string;
  readonly stamp: string;
}

export async function layoutOf({
  home,
  policy,
  ground,
  view,
  folder,
  env,
  brokerUrl,
  stamp,
}: Plan): Promise<Layout> {
  const { settings, grants } = policy;
  const furnishings = await furnish({
    env,
    settings,
    home,
    sandboxHome: ground.home,
    view,
    standIns: credentialsOf(settings).flatMap((credential) => credential.env ?? []),
    namesLocalhost: grants.some(
      ({ grant }) => grant.tool.includes(CONNECT) && grant.hosts?.some(({ host }) => host === "localhost"),
    ),
  });
  return {
    writable: [...view.writable, ground.home],
    readable: [...view.readable, ...furnishings.readable],
    readOnly: view.readOnly,
    redacted: view.redacted,
    hidden: [...view.hidden, ...furnishings.hidden, ...strangersIn(furnishings.readable, policy, ground)],
    env: furnishings.env,
    files: furnishings.files,
    folder: ground.start(folder),
    unixSockets: settings.sandbox?.unix_sockets ?? false,
    tunnel: (settings.sandbox?.tunnel ?? []).map((host) => spellHost({ ...host, port: undefined })),
    brokerUrl,
    stamp,
  };
}

/** Denied folders and other projects that happen to lie among the system's, such as `/opt/other`. */
function strangersIn(system: readonly string[], { grants }: LoadedPolicy, ground: Ground): string[] {
  return grants
    .filter(({ grant }) => grant.tool.includes("read_file") || grant.tool.includes("shell"))
    .flatMap(({ paths = [] }) => paths.map(fixedPart))
    .filter(({ rest }) => rest.every((step) => typeof step === "symbol"))
    .map(({ folder }) => folder)
    .filter(
      (path) =>
        system.some((root) => path !== root && isAtOrUnder(path, root)) &&
        !ground.meets(path) &&
        existsSync(path),
    );
}
