import { messageOf } from "@boxmaker/bxcore";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "./badge.tsx";
import { Untrusted } from "./untrusted.tsx";

const ICONS = { neutral: Info, accent: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

interface Props {
  readonly tone?: Tone;
  /** Has a screen reader say it when it appears. */
  readonly role?: "alert" | "status";
  readonly children: ReactNode;
}

export function Notice({ tone = "neutral", role, children }: Props): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className={`notice tone-${tone}`} role={role}>
      <Icon />
      <div>{children}</div>
    </div>
  );
}

/** The services' messages are written to follow a program's name. */
export function sentence(message: string): string {
  return message.charAt(0).toUpperCase() + message.slice(1) + (/[.?!]$|\.md#\S+$/.test(message) ? "" : ".");
}

/** Why an action failed. Nothing while `error` is null. */
export function Failure({ error }: { readonly error: unknown }): ReactNode {
  if (!error) return null;
  return (
    <Notice tone="bad" role="alert">
      <Untrusted text={sentence(messageOf(error))} />
    </Notice>
  );
}
