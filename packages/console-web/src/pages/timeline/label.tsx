import type { State } from "@boxmaker/bxcore";
import type { ReactNode } from "react";
import { Badge } from "../../design/badge.tsx";

export function LabelBadges({ state: { taint, untrusted } }: { readonly state: State }): ReactNode {
  return (
    <>
      <Badge tone={taint === "secret" ? "bad" : "neutral"}>{taint}</Badge>
      <Badge tone={untrusted ? "warn" : "neutral"}>{untrusted ? "untrusted" : "trusted"}</Badge>
    </>
  );
}
