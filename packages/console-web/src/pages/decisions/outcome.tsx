import { Ban, Check, Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "../../design/badge.tsx";

const LOOKS = {
  allowed: { tone: "good", icon: Check, children: "Allowed" },
  denied: { tone: "bad", icon: Ban, children: "Denied" },
  pending: { tone: "warn", icon: Hourglass, children: "Held" },
} as const;

export function Outcome({ outcome }: { readonly outcome: keyof typeof LOOKS }): ReactNode {
  return <Badge {...LOOKS[outcome]} />;
}
