import type { Preset } from "./preset.ts";

const COMMENTS: Record<Preset["kind"], string> = {
  registry: `# A package registry that sandboxes may read. Written by bx init, and yours to edit.
# What it serves is untrusted. Whoever reads its logs sees each URL that is asked for.`,
  remote: `# A repository that sandboxes may fetch from. Written by bx init, and yours to edit.
# What it serves is untrusted. Each push to its host waits for you.`,
  model: `# A model that an agent in a sandbox may talk to. Written by bx init, and yours to edit.
# It is sent whatever the agent has read. Put its key in a [[credential]] in brokerd.toml.`,
};

export function hostsOf({ url, addresses = [] }: Preset): string[] {
  return [url.host, ...addresses.map((address) => (url.port ? `${address}:${url.port}` : address))];
}

export function presetGrants(name: string, preset: Preset): string {
  const { kind, routes, asking, maxTaint } = preset;
  const grant = (grantName: string, granted: readonly string[], ...more: string[]): string =>
    [
      "[[grant]]",
      `name = "${grantName}"`,
      'tool = "connect"',
      `hosts = [${hostsOf(preset)
        .map((host) => JSON.stringify(host))
        .join(", ")}]`,
      `routes = [\n${granted.map((route) => `  ${JSON.stringify(route)},\n`).join("")}]`,
      ...more,
      'when_untrusted = "allow"',
      `result = { class = "private", untrusted = ${kind !== "model"} }\n`,
    ].join("\n");
  return [
    `${COMMENTS[kind]}\n# To close it, comment it out: bx init writes a deleted file again.\n`,
    grant(name, routes, ...(maxTaint ? [`max_taint = "${maxTaint}"`] : [])),
    ...(asking ? [grant(name.replace(/^remote/, "push"), asking, 'mode = "ask"')] : []),
  ].join("\n");
}
