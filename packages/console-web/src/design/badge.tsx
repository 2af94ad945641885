import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

export type Tone = "neutral" | "accent" | "good" | "warn" | "bad";

interface Props {
  readonly tone?: Tone;
  readonly icon?: LucideIcon;
  readonly children: ReactNode;
}

export function Badge({ tone = "neutral", icon: Icon, children }: Props): ReactNode {
  return (
    <span className={`badge tone-${tone}`}>
      {Icon && <Icon />}
      {children}
    </span>
  );
}
