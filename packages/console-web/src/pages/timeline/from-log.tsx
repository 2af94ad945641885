import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api, hasCode, read } from "../../api/client.ts";
import { machinesQuery } from "../../api/machines.ts";
import { Earlier } from "../../design/earlier.tsx";
import { counted } from "../../design/figures.ts";
import { Panel } from "../../design/page.tsx";
import { Empty, Loaded } from "../../design/states.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import { LabelBadges } from "./label.tsx";
import { LogEntry } from "./log-entry.tsx";
import { Aim, Step } from "./step.tsx";

/** No event tells of a rise. */
const REFRESH_MS = 2000;

/** Under `bx console`, where the whole log is at hand. */
export function FromLog({ sandbox }: { readonly sandbox: string }): ReactNode {
  const machine = useQuery(machinesQuery).data?.[0]?.id;
  const story = useInfiniteQuery({
    queryKey: ["timeline", sandbox],
    queryFn: ({ pageParam: before }) => read(api.timeline.$get({ query: { sandbox, before } })),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ next }) => next,
    refetchInterval: ({ state }) => state.data !== undefined && REFRESH_MS,
  });
  if (hasCode(story.error, "not_found"))
    return <Empty title="Nothing by this name">The log has no such sandbox or session.</Empty>;
  return (
    <Loaded query={story} what="the timeline">
      {({ pages, pages: [now] }) =>
        now && (
          <>
            <Panel title="Label now" actions={<LabelBadges state={now} />}>
              <p className="muted">
                Session <Untrusted mono text={now.session} />, after {counted(now.decisions, "decision")}.{" "}
                {now.rises.length === 0
                  ? "Nothing has raised its label."
                  : "Its label rose with these reads."}
              </p>
              {now.rises.length > 0 && (
                <ol className="story" aria-label="Rises">
                  {now.rises.map((rise) => (
                    <Step key={rise.seq} id={`rise-${rise.seq}`} time={rise.time} tone="warn">
                      <div className="row">
                        <LabelBadges state={rise} />
                        <Aim tool={rise.tool} target={rise.source} />
                      </div>
                    </Step>
                  ))}
                </ol>
              )}
            </Panel>
            <Panel title="Events" actions={<Earlier query={story} />}>
              <ol className="story" aria-label="Events, oldest first">
                {pages
                  .toReversed()
                  .flatMap(({ entries }) => entries)
                  .map((entry) => (
                    <LogEntry key={entry.seq} entry={entry} machine={machine} />
                  ))}
              </ol>
            </Panel>
          </>
        )
      }
    </Loaded>
  );
}
