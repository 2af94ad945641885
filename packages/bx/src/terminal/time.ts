const UNIT_MS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000 } as const;

/** Local time, such as "2027-01-02 17:15:31". */
export function formatTime(iso: string): string {
  const time = new Date(iso);
  const local = new Date(time.getTime() - time.getTimezoneOffset() * UNIT_MS.m);
  return local.toISOString().slice(0, 19).replace("T", " ");
}

/** Such as "5m ago" and "in 23h". */
export function formatRelative(iso: string): string {
  const ahead = Date.parse(iso) - Date.now();
  const unit = Object.entries(UNIT_MS).find(([, ms]) => Math.abs(ahead) >= ms);
  if (!unit) return "just now";
  const span = `${Math.floor(Math.abs(ahead) / unit[1])}${unit[0]}`;
  return ahead > 0 ? `in ${span}` : `${span} ago`;
}

/** In the largest unit that loses nothing, such as "90m". One day reads better as "24h". */
export function formatSpan(ms: number): string {
  const fits = ([, size]: [string, number]): boolean => ms % size === 0 && (size < UNIT_MS.d || ms > size);
  const [unit, size] = Object.entries(UNIT_MS).find(fits) ?? ["s", UNIT_MS.s];
  return `${ms / size}${unit}`;
}

export function formatMoment(iso: string): string {
  return `${formatTime(iso)} (${formatRelative(iso)})`;
}

/** Such as `30s` or `7d`, in milliseconds. */
export function parseSpan(text: string): number | undefined {
  const [, amount, unit] = /^(\d{1,9})([dhms])$/.exec(text) ?? [];
  return unit ? Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS] : undefined;
}
