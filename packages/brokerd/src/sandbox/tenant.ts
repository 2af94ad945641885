import type { SandboxView } from "@boxmaker/bxcore";
import type { LoadedPolicy } from "../policy/load.ts";
import type { Sandbox } from "./sandbox.ts";

/** What differs between a warm shell and a `bx run`. */
export interface Tenant extends Pick<SandboxView, "kind" | "publish" | "pid"> {
  readonly program: string;
  /** A secret has come in sight of processes that are running. */
  onExposed(sandbox: Sandbox, path: string): void;
  onPolicy(sandbox: Sandbox, policy: LoadedPolicy): Promise<void>;
  /** Must lead to `close`. `exited`: the caller has seen the last of its processes go. */
  end(sandbox: Sandbox, why?: string, exited?: boolean): void;
}
