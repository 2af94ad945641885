export interface Sizes {
  readonly grants: number;
  readonly sessions: number;
  readonly events: number;
  readonly requests: number;
  readonly notes: number;
  readonly files: number;
  readonly fileBytes: number;
}

const FULL: Sizes = {
  grants: 10_000,
  sessions: 100_000,
  events: 5_000_000,
  requests: 1000,
  notes: 100_000,
  files: 100_000,
  fileBytes: 50_000_000,
};

/** Each trial needs a few of everything, whatever the scale. */
const LEAST = 10;

export const SMALL_SCALE = 0.001;

export function sizesAt(scale: number): Sizes {
  const scaled = Object.entries(FULL).map(([name, size]) => [
    name,
    Math.max(LEAST, Math.round(size * scale)),
  ]);
  return Object.fromEntries(scaled) as Sizes;
}

export function describeSizes({
  grants,
  sessions,
  events,
  requests,
  notes,
  files,
  fileBytes,
}: Sizes): string {
  const counts = Object.entries({ grants, sessions, events, "waiting requests": requests, notes, files });
  const listed = counts.map(([noun, size]) => `${size.toLocaleString("en")} ${noun}`);
  return `${listed.join(", ")} and a file of ${fileBytes / 1e6} MB`;
}
