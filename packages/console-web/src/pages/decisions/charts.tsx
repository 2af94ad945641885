import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { api, read } from "../../api/client.ts";
import { Button } from "../../design/button.tsx";
import { Panel } from "../../design/page.tsx";
import { Loaded } from "../../design/states.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import { whileLive } from "./feed.ts";
import { type Filter, searchOf } from "./filter.ts";
import { OverTime } from "./over-time.tsx";

/** The longest span that is drawn by the hour. */
const MAX_HOURLY_MS = 4 * 86_400_000;
const SPANS = [
  ["hour", "24 hours"],
  ["day", "30 days"],
] as const;

export function Charts({ filter, live }: { readonly filter: Filter; readonly live: boolean }): ReactNode {
  const [chosen, choose] = useState<"hour" | "day">("hour");
  const { machine, from, to, ...others } = filter;
  const spanMs = (to ? Date.parse(to) : Date.now()) - Date.parse(from ?? "");
  const step = from ? (spanMs > MAX_HOURLY_MS ? "day" : "hour") : chosen;
  const query = { machine, from, to, step } as const;
  const totals = useQuery({
    ...whileLive(live),
    queryKey: ["decisions", "totals", query],
    queryFn: async () => ({ step, ...(await read(api.decisions.totals.$get({ query }))) }) as const,
  });
  const denied = useQuery({
    ...whileLive(live),
    queryKey: ["decisions", "denied", query],
    queryFn: () => read(api.decisions.denied.$get({ query })),
  });
  const spans = SPANS.map(([value, name]) => (
    <Button
      key={value}
      compact
      kind={step === value ? "plain" : "quiet"}
      aria-pressed={step === value}
      onClick={() => choose(value)}
    >
      {name}
    </Button>
  ));
  return (
    <div className="charts">
      <Panel title="Allowed and denied" actions={!from && spans}>
        <Loaded query={totals} what="the counts">
          {(data) => <OverTime totals={data.totals} step={data.step} />}
        </Loaded>
        {Object.keys(others).length > 0 && (
          <p className="muted small">The charts follow only the machine and time filters.</p>
        )}
      </Panel>
      <Panel title="Most denied destinations">
        <Loaded query={denied} what="the destinations">
          {({ destinations }) =>
            destinations.length === 0 ? (
              <p className="muted">No destination was denied in this time.</p>
            ) : (
              <ol className="most-denied">
                {destinations.map(({ destination, count }) => (
                  <li key={destination}>
                    <Link to={searchOf({ machine, from, to, outcome: "denied", destination })}>
                      <Untrusted mono text={destination} />
                    </Link>
                    <svg aria-hidden viewBox={`0 0 ${destinations[0]?.count} 1`} preserveAspectRatio="none">
                      <rect className="denied" width={count} height={1} />
                    </svg>
                    <span>{count.toLocaleString()}</span>
                  </li>
                ))}
              </ol>
            )
          }
        </Loaded>
      </Panel>
    </div>
  );
}
