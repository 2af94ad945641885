import type { ReactNode } from "react";
import { shortTime } from "./figures.ts";
import { exactTime } from "./time.tsx";

/** For rows of a record, where "3 min ago" would lose their order. */
export function Moment({ time }: { readonly time: string }): ReactNode {
  return (
    <time className="muted" dateTime={time} title={exactTime(time)}>
      {shortTime(time)}
    </time>
  );
}
