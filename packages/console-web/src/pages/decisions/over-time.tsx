import type { ReactNode } from "react";
import type { api, Reply } from "../../api/client.ts";
import { counted } from "../../design/figures.ts";
import { Table } from "../../design/table.tsx";

type Total = Reply<typeof api.decisions.totals.$get>["totals"][number];

const HEIGHT = 100;
/** So that one denial among thousands can still be seen. */
const LEAST_BAR = 1.5;
const STEPS = {
  hour: new Intl.DateTimeFormat(undefined, {
    weekday: "short",
    hour: "2-digit",
    minute: "2-digit",
    hourCycle: "h23",
  }),
  day: new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric", timeZone: "UTC" }),
};

interface Props {
  readonly totals: readonly Total[];
  readonly step: keyof typeof STEPS;
}

/** Allowed rises from the line and denied hangs below it, so place tells them apart as well as colour. */
export function OverTime({ totals, step }: Props): ReactNode {
  const when = ({ time }: Total): string => STEPS[step].format(new Date(time));
  const sum = (key: "allowed" | "denied"): string =>
    totals.reduce((all, total) => all + total[key], 0).toLocaleString();
  const up = Math.max(1, ...totals.map(({ allowed }) => allowed));
  const down = Math.max(1, ...totals.map(({ denied }) => denied));
  const unit = (HEIGHT - LEAST_BAR * 2) / (up + down);
  const line = up * unit + LEAST_BAR;
  const size = (count: number): number => count && Math.max(count * unit, LEAST_BAR);
  const gaps = totals.filter(({ gap }) => gap).length;
  const ticks = new Set([totals[0], totals[Math.floor(totals.length / 2)], totals.at(-1)]);
  const peak = Math.max(...totals.map(({ allowed, denied }) => allowed + denied));
  return (
    <figure className="stack over-time">
      <figcaption className="row legend">
        <span className="tone-accent">
          <strong>{sum("allowed")}</strong> allowed, above
        </span>
        <span className="tone-bad">
          <strong>{sum("denied")}</strong> denied, below
        </span>
        {gaps > 0 && <span className="tone-warn">{counted(gaps, step)} with a gap</span>}
      </figcaption>
      <svg
        role="img"
        aria-label={`${sum("allowed")} allowed and ${sum("denied")} denied, by the ${step}. The figures follow.`}
        viewBox={`0 0 ${totals.length} ${HEIGHT}`}
        preserveAspectRatio="none"
      >
        {totals.map((total, at) => (
          <g key={total.time}>
            <title>{`${when(total)}: ${total.allowed} allowed, ${total.denied} denied${total.gap ? ", and a gap" : ""}`}</title>
            <rect className={total.gap ? "step gapped" : "step"} x={at} width={1} height={HEIGHT} />
            <rect
              className="allowed"
              x={at + 0.15}
              width={0.7}
              y={line - size(total.allowed)}
              height={size(total.allowed)}
            />
            <rect className="denied" x={at + 0.15} width={0.7} y={line} height={size(total.denied)} />
          </g>
        ))}
        <line x2={totals.length} y1={line} y2={line} />
      </svg>
      <div className="ticks muted small" aria-hidden>
        {[...ticks].map((total) => total && <span key={total.time}>{when(total)}</span>)}
      </div>
      <details className="small">
        <summary className="muted">
          Figures. The busiest {step === "day" ? "UTC day" : step} had {counted(peak, "decision")}
        </summary>
        <Table
          label={`Decisions by the ${step}`}
          rows={totals.filter(({ allowed, denied, gap }) => allowed + denied > 0 || gap)}
          keyOf={({ time }) => time}
          columns={[
            { head: "From", cell: (total) => `${when(total)}${total.gap ? " (has a gap)" : ""}` },
            { head: "Allowed", end: true, cell: ({ allowed }) => allowed.toLocaleString() },
            { head: "Denied", end: true, cell: ({ denied }) => denied.toLocaleString() },
          ]}
        />
      </details>
    </figure>
  );
}
