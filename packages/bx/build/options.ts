import type { Rolldown, UserConfig } from "tsdown";

/** What every bundle has in common: it holds all that it loads. */
export const SELF_CONTAINED = {
  platform: "node",
  target: "node24",
  clean: false,
  dts: false,
  report: false,
  deps: { alwaysBundle: () => true, onlyBundle: false },
  checks: { legacyCjs: false },
} satisfies UserConfig;

/** Node scans every comment at every start. The libraries' licences are in THIRD-PARTY-NOTICES.txt. */
export const LEAN_OUTPUT = { comments: false } satisfies Rolldown.OutputOptions;

export function modulesOf(chunks: readonly (Rolldown.OutputChunk | Rolldown.OutputAsset)[]): string[] {
  return chunks.flatMap((chunk) => (chunk.type === "chunk" ? chunk.moduleIds : []));
}

/** What the sandbox library runs besides JavaScript, on these processors. */
export function vendorFilesFor(architectures: readonly string[]): string[] {
  return [
    ...architectures.map((arch) => `seccomp/${arch}/apply-seccomp`),
    "java-proxy-agent/srt-proxy-agent.jar",
  ];
}
