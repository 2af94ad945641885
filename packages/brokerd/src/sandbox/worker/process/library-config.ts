import { SandboxManager, type SandboxRuntimeConfig } from "@anthropic-ai/sandbox-runtime";
import type { Programs } from "../programs.ts";

export type Hooks = Required<Pick<SandboxRuntimeConfig["network"], "filterRequest" | "ruleCallbacks">>;

/** Whose certificates the proxy shows, and what else a sandbox is to trust. */
export interface Authority {
  readonly caCertPem: string;
  readonly caKeyPem: string;
  readonly extraCaCertPaths: string[];
}

/** The library adds loopback, link-local, multicast, cloud metadata and this machine's own addresses. */
export const PRIVATE_RANGES = [
  ...["10.0.0.0/8", "100.64.0.0/10", "172.16.0.0/12", "192.168.0.0/16", "192.0.0.0/24", "198.18.0.0/15"],
  ...["192.0.2.0/24", "198.51.100.0/24", "203.0.113.0/24", "240.0.0.0/4"],
  ...["fc00::/7", "fec0::/10", "64:ff9b:1::/48", "2001:db8::/32"],
];

/** What holds for a proxy's whole life. Mounts are given with each start. */
export function baseConfig(
  { javaAgent, linux }: Programs,
  hooks: Hooks,
  authority: Authority,
): SandboxRuntimeConfig {
  return {
    network: {
      allowedDomains: [],
      deniedDomains: [],
      deniedResolvedAddresses: PRIVATE_RANGES,
      tlsTerminate: authority,
      requireHostMatch: true,
      allowPlaintextHeaderSet: true,
      // A rule that depends on the method makes the library ask about each tunnel that would hide one.
      askWrite: ["*"],
      ...hooks,
    },
    filesystem: { denyRead: [], allowWrite: [], denyWrite: [] },
    allowPty: true,
    javaAgentJarPath: javaAgent,
    ...(linux && {
      bwrapPath: linux.bwrap,
      socatPath: linux.socat,
      ripgrep: { command: linux.rg },
      seccomp: { applyPath: linux.seccomp },
    }),
  };
}

/** The very object that the library reads at each connection and each start. */
export function liveConfig(): SandboxRuntimeConfig {
  const config = SandboxManager.getConfig();
  if (!config) throw new Error("the sandbox library is not initialised");
  return config;
}
