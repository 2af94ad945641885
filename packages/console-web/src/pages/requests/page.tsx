import "./requests.css";
import { ArrowLeft, CircleCheck, History, MousePointerClick } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Link, useNavigate, useParams, useSearchParams } from "react-router";
import { Button } from "../../design/button.tsx";
import { Page } from "../../design/page.tsx";
import { Empty, Loaded } from "../../design/states.tsx";
import { Detail } from "./detail.tsx";
import { keyOf, useQueue, useRequests } from "./queue.ts";
import { addressOf, isOpen, pathOf } from "./request.ts";
import { Row } from "./row.tsx";
import { useShortcut } from "./shortcut.ts";

const KEYS = (
  <p className="keys muted small">
    <kbd>J</kbd> <kbd>K</kbd> next, previous <kbd>Alt+A</kbd> approve <kbd>D</kbd> deny
  </p>
);
const NONE_WAITING = (
  <Empty icon={CircleCheck} title="Nothing is waiting">
    A call that needs a person appears here as soon as its machine sends it.
  </Empty>
);
const NO_HISTORY = (
  <Empty icon={History} title="No history yet">
    Requests are kept here once they have closed.
  </Empty>
);

/** Which request is shown changes only when the person asks: by the path, or else it is the head of the queue. */
export function RequestsPage(): ReactNode {
  const { machine, id } = useParams();
  const isHistory = useSearchParams()[0].get("view") === "history";
  const search = isHistory ? "?view=history" : "";
  const navigate = useNavigate();
  const { query, listed, open } = useRequests(isHistory ? "history" : "queue");
  const { queue, tidy } = useQueue(listed);
  const rows = isHistory ? [...listed.values()].filter((request) => !isOpen(request)) : queue;
  const chosen = machine && id ? { machine, id } : undefined;
  const address = chosen ?? (!isHistory && queue[0] ? addressOf(queue[0]) : undefined);
  const selected = address && pathOf(address);
  const hasMore = query.hasNextPage && (isHistory || [...listed.values()].filter(isOpen).length < open);

  function step(by: number): void {
    const next = rows[rows.findIndex((request) => keyOf(request) === selected) + by];
    if (next) void navigate(keyOf(next) + search);
  }
  useShortcut("j", () => step(1));
  useShortcut("k", () => step(-1));

  const pane = useRef<HTMLDivElement>(null);
  const asked = chosen && selected;
  useEffect(() => {
    if (asked) pane.current?.focus({ preventScroll: true });
  }, [asked]);

  return (
    <Page title="Requests" actions={KEYS}>
      <p className="visually-hidden" role="status">
        {query.data && `${open} open`}
      </p>
      <div className={`requests${chosen ? " chosen" : ""}${rows.length === 0 && !chosen ? " alone" : ""}`}>
        <div className="panel request-list">
          <nav className="tabs" aria-label="Requests">
            <Link to="/" aria-current={isHistory ? undefined : "page"} onClick={tidy}>
              Open <span className="muted">{query.data && open}</span>
            </Link>
            <Link to="/?view=history" aria-current={isHistory ? "page" : undefined}>
              History
            </Link>
            {!isHistory && !queue.every(isOpen) && (
              <Link className="tidy small" to="/" onClick={tidy}>
                Clear closed
              </Link>
            )}
          </nav>
          <Loaded query={query} what="requests">
            {() =>
              rows.length === 0 ? (
                !hasMore && (isHistory ? NO_HISTORY : NONE_WAITING)
              ) : (
                <ol aria-label={isHistory ? "Closed requests" : "Open requests"}>
                  {rows.map((request) => {
                    const key = keyOf(request);
                    return (
                      <Row
                        key={key}
                        request={request}
                        unlisted={!listed.has(key)}
                        selected={key === selected}
                      />
                    );
                  })}
                </ol>
              )
            }
          </Loaded>
          {hasMore && (
            <Button
              className="more"
              kind="quiet"
              disabled={query.isFetchingNextPage}
              onClick={() => query.fetchNextPage()}
            >
              {isHistory ? "Show older" : "Show newer"}
            </Button>
          )}
        </div>
        <Link className="button quiet back" to={`/${search}`}>
          <ArrowLeft />
          All requests
        </Link>
        <div className="panel request-detail" ref={pane} tabIndex={-1}>
          {address && selected ? (
            <Detail key={selected} address={address} listed={listed.get(selected)} />
          ) : (
            <Empty icon={MousePointerClick} title="Choose a request" />
          )}
        </div>
      </div>
    </Page>
  );
}
