import { type ReactNode, useSyncExternalStore } from "react";

const TICK_MS = 1000;
const UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["min", 60_000],
] as const;
const EXACT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "long" });

const watchers = new Set<() => void>();
setInterval(() => {
  for (const watcher of watchers) watcher();
}, TICK_MS);

function watch(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Something that depends on the time. The component is drawn again only when it changes. */
function useClock<Value extends string | boolean>(valueAt: (nowMs: number) => Value): Value {
  return useSyncExternalStore(watch, () => valueAt(Date.now()));
}

function relative(aheadMs: number): string {
  const distance = Math.abs(aheadMs);
  const unit = UNITS.find(([, ms]) => distance >= ms);
  if (!unit) return aheadMs > 5 * TICK_MS ? "in under a minute" : "just now";
  const amount = `${Math.floor(distance / unit[1])} ${unit[0]}`;
  return aheadMs > 0 ? `in ${amount}` : `${amount} ago`;
}

export function exactTime(time: string): string {
  return EXACT.format(new Date(time));
}

/** "3 min ago" or "in 2 h", kept current, with the exact time on hover. */
export function RelativeTime({ time }: { readonly time: string }): ReactNode {
  const text = useClock((now) => relative(Date.parse(time) - now));
  return (
    <time dateTime={time} title={exactTime(time)}>
      {text}
    </time>
  );
}
