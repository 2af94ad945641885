import { EventSource } from "eventsource";
import { useEffect, useState } from "react";
import { fetchWithPass } from "./pass.ts";
import { ME, queries } from "./queries.ts";

const TOPICS = ["decisions", "requests", "machines", "revisions"] as const;
type Topic = (typeof TOPICS)[number];

/** The server speaks at least every ten seconds. */
const MAX_SILENCE_MS = 25_000;
const FIRST_RETRY_MS = 500;
const MAX_RETRY_MS = 8000;
/** An event can be lost while NATS is away, and none tells of a deadline that has passed. */
const REFRESH_ANYWAY_MS = 30_000;

export type Connection = "connecting" | "live" | "offline";

const running = new Set<Topic>();
const due = new Set<Topic>();

/** One round at a time, so that a flood cannot starve a slow query, and always one after the last event. */
async function refresh(topic: Topic): Promise<void> {
  due.add(topic);
  if (running.has(topic)) return;
  running.add(topic);
  const queryKey = [topic];
  while (due.delete(topic)) {
    // A fetch that is under way may have been answered before the change.
    if (queries.isFetching({ queryKey }) > 0) due.add(topic);
    await queries.invalidateQueries({ queryKey }, { cancelRefetch: false });
    await new Promise((resolve) => setTimeout(resolve));
  }
  running.delete(topic);
}

function refreshAll(): void {
  for (const topic of TOPICS) void refresh(topic);
}

/** EventSource gives up for good on an error status, and never notices silence, so it is reopened here. */
function listen(report: (connection: Connection) => void): () => void {
  let source: EventSource | undefined;
  let timer: number | undefined;
  let retryMs = FIRST_RETRY_MS;

  function close(): void {
    source?.close();
    window.clearTimeout(timer);
  }
  function heard(): void {
    window.clearTimeout(timer);
    timer = window.setTimeout(lost, MAX_SILENCE_MS);
  }
  function lost(): void {
    close();
    report("offline");
    // The stream also ends when the session does, or the role changes.
    void queries.invalidateQueries({ queryKey: ME }, { cancelRefetch: false });
    timer = window.setTimeout(open, retryMs * (0.5 + Math.random()));
    retryMs = Math.min(retryMs * 2, MAX_RETRY_MS);
  }
  function open(): void {
    close();
    // A browser has six connections to one HTTP/1 host, and tabs in the background would use them up.
    if (document.hidden) return;
    // The browser's own EventSource can send no header.
    source = new EventSource("/api/events", { fetch: fetchWithPass });
    heard();
    source.addEventListener("error", lost);
    for (const name of ["ready", "heartbeat", ...TOPICS]) source.addEventListener(name, heard);
    for (const topic of TOPICS) source.addEventListener(topic, () => void refresh(topic));
    source.addEventListener("ready", () => {
      retryMs = FIRST_RETRY_MS;
      report("live");
      refreshAll();
    });
  }

  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener("visibilitychange", open, { signal });
  window.addEventListener("online", open, { signal });
  window.addEventListener("offline", lost, { signal });
  const anyway = window.setInterval(refreshAll, REFRESH_ANYWAY_MS);
  open();
  return () => {
    listening.abort();
    window.clearInterval(anyway);
    close();
  };
}

/** Keeps queries fresh for as long as it is mounted. The shell calls it, once. */
export function useLiveRefresh(): Connection {
  const [connection, setConnection] = useState<Connection>("connecting");
  useEffect(() => listen(setConnection), []);
  return connection;
}
