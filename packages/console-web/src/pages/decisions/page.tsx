import "./decisions.css";
import { ChevronLeft, ChevronRight, ListChecks, Pause, Play } from "lucide-react";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { Link, useLocation, useNavigate, useSearchParams } from "react-router";
import { Button } from "../../design/button.tsx";
import { counted } from "../../design/figures.ts";
import { Page, Panel } from "../../design/page.tsx";
import { Empty, Loaded } from "../../design/states.tsx";
import { exactTime } from "../../design/time.tsx";
import { Charts } from "./charts.tsx";
import { Exports } from "./exports.tsx";
import { useFeed } from "./feed.ts";
import { filterOf, searchOf } from "./filter.ts";
import { Filters } from "./filters.tsx";
import { DecisionRows } from "./rows.tsx";

export function DecisionsPage(): ReactNode {
  const [search] = useSearchParams();
  const navigate = useNavigate();
  const filter = useMemo(() => filterOf(search), [search]);
  const before = search.get("before") ?? undefined;
  // A cursor leads only to older rows, so the way back is kept with the browser's history.
  const trail: string[] = useLocation().state?.trail ?? [];
  const [paused, setPaused] = useState(false);
  const live = !paused && !before;
  const feed = useFeed(filter, before, live);

  const table = useRef<HTMLDivElement>(null);
  const toTop = (): void => table.current?.scrollIntoView();

  const tail = before ? (
    <Link to={searchOf(filter)}>Back to the newest</Link>
  ) : (
    <>
      <span role="status" className="muted small">
        {paused ? "Paused" : "Following live"}
      </span>
      <Button compact onClick={() => setPaused(!paused)}>
        {paused ? <Play /> : <Pause />}
        {paused ? "Resume" : "Pause"}
      </Button>
    </>
  );

  return (
    <Page
      title="Decisions"
      lead="Every call and connection that was allowed or denied."
      actions={<Exports filter={filter} />}
    >
      <Filters filter={filter} onChange={(next) => navigate(searchOf(next), { preventScrollReset: true })} />
      <Charts filter={filter} live={live} />
      <Panel flush title={before ? "Older" : "Newest"} actions={tail}>
        <div ref={table} className="feed" aria-busy={feed.isPlaceholderData}>
          <Loaded query={feed} what="decisions">
            {({ rows, next, begins }) => (
              <>
                {rows.length > 0 ? <DecisionRows rows={rows} /> : <NoRows filtered={search.size > 0} />}
                <div className="row pager">
                  <span className="muted small">
                    {counted(rows.length, "row")}
                    {!next && begins && `. Records from before ${exactTime(begins)} have been deleted.`}
                  </span>
                  {trail.length > 0 && (
                    <Link
                      className="button compact"
                      onClick={toTop}
                      to={searchOf({ ...filter, before: trail.at(-1) })}
                      state={{ trail: trail.slice(0, -1) }}
                    >
                      <ChevronLeft />
                      Newer
                    </Link>
                  )}
                  {next && !feed.isPlaceholderData && (
                    <Link
                      className="button compact"
                      onClick={toTop}
                      to={searchOf({ ...filter, before: next })}
                      state={{ trail: [...trail, before ?? ""] }}
                    >
                      Older
                      <ChevronRight />
                    </Link>
                  )}
                </div>
              </>
            )}
          </Loaded>
        </div>
      </Panel>
    </Page>
  );
}

function NoRows({ filtered }: { readonly filtered: boolean }): ReactNode {
  return (
    <Empty icon={ListChecks} title={filtered ? "No decision matches" : "No decisions yet"}>
      {filtered
        ? "A filter matches whole values, and a destination includes its port."
        : "They appear here as soon as an agent makes a call."}
    </Empty>
  );
}
