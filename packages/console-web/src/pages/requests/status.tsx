import { Check, Clock, Hourglass, type LucideIcon, RefreshCw, Send, Undo2, Unplug, X } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, type Tone } from "../../design/badge.tsx";
import type { Request } from "./request.ts";

const STATUSES: Record<Request["status"], [name: string, tone: Tone, icon: LucideIcon]> = {
  pending: ["Waiting", "warn", Hourglass],
  sent: ["Sent", "accent", Send],
  approved: ["Approved", "good", Check],
  denied: ["Denied", "bad", X],
  expired: ["Expired", "neutral", Clock],
  superseded: ["Replaced", "neutral", RefreshCw],
  withdrawn: ["Withdrawn", "neutral", Undo2],
  lost: ["Lost", "neutral", Unplug],
};

export function StatusBadge({ status }: Pick<Request, "status">): ReactNode {
  const [name, tone, icon] = STATUSES[status];
  return (
    <Badge tone={tone} icon={icon}>
      {name}
    </Badge>
  );
}
