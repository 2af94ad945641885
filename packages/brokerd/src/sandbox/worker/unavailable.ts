import { BoxError } from "@boxmaker/bxcore";

const MAX_CAUSE_CHARS = 600;

const NAMESPACES_REFUSED =
  /namespace|[ug]id[ _]map|setgroups|RTM_NEWADDR|mount proc|make \/ slave|pivot_root/i;
const NAMESPACES_FIX =
  "The system refuses user namespaces. On Ubuntu 24.04 and later, lift AppArmor's rule with " +
  "`sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0`; start a container with " +
  "`--security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined`";

/** Why there is no sandbox, with the fix where the cause is a known one. */
export function unavailable(cause: string): BoxError {
  const said = cause
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, MAX_CAUSE_CHARS)
    .replace(/\.$/, "");
  const fix = NAMESPACES_REFUSED.test(said) ? `. ${NAMESPACES_FIX}` : "";
  return new BoxError(
    "sandbox_unavailable",
    `no sandbox can be had: ${said}${fix}; see docs/runbook.md#sandbox-unavailable`,
  );
}
