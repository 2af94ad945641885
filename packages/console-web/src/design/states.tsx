import { messageOf } from "@boxmaker/bxcore";
import { CircleAlert, Inbox, LoaderCircle, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./button.tsx";
import { Notice, sentence } from "./notice.tsx";
import { Untrusted } from "./untrusted.tsx";

interface EmptyProps {
  readonly icon?: LucideIcon;
  readonly title: string;
  /** What would put something here. */
  readonly children?: ReactNode;
}

export function Empty({ icon: Icon = Inbox, title, children }: EmptyProps): ReactNode {
  return (
    <div className="state">
      <Icon />
      <strong>{title}</strong>
      {children && <div>{children}</div>}
    </div>
  );
}

export function Loading({ what }: { readonly what: string }): ReactNode {
  return (
    <div className="state" role="status">
      <LoaderCircle className="spin" />
      <span>Loading {what}…</span>
    </div>
  );
}

interface LoadedProps<Data> {
  readonly query: { data: Data | undefined; error: Error | null; refetch(): unknown };
  /** As in "Could not load machines". */
  readonly what: string;
  readonly children: (data: Data) => ReactNode;
}

/** A query's loading and error states. What was once loaded stays, with a warning, when a refresh fails. */
export function Loaded<Data>({ query, what, children }: LoadedProps<Data>): ReactNode {
  const { data, error, refetch } = query;
  const why = error && <Untrusted text={sentence(messageOf(error))} />;
  if (data !== undefined) {
    return (
      <>
        {children(data)}
        {why && <Notice tone="warn">This may be out of date. {why}</Notice>}
      </>
    );
  }
  if (!why) return <Loading what={what} />;
  return (
    <div className="state" role="alert">
      <CircleAlert />
      <strong>Could not load {what}</strong>
      <p>{why}</p>
      <Button onClick={() => refetch()}>Try again</Button>
    </div>
  );
}
