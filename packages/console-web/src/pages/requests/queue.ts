import { useInfiniteQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { api, read } from "../../api/client.ts";
import { addressOf, isOpen, pathOf, type Request } from "./request.ts";

export const keyOf = (request: Request): string => pathOf(addressOf(request));

export function useRequests(view: "queue" | "history") {
  const query = useInfiniteQuery({
    queryKey: ["requests", "list", view],
    queryFn: ({ pageParam: after }) => read(api.requests.$get({ query: { view, after } })),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: ({ next }) => next,
    // A copy from an earlier visit would put requests that have closed since into the queue.
    gcTime: 0,
  });
  const pages = query.data?.pages;
  const listed = useMemo(
    (): ReadonlyMap<string, Request> =>
      new Map(pages?.flatMap(({ requests }) => requests).map((one) => [keyOf(one), one])),
    [pages],
  );
  return { query, listed, open: pages?.[0]?.open ?? 0 };
}

/**
 * The open requests, oldest first, in places that they keep: a new one joins at the end, and one that closes stays
 * until `tidy` is called. So no row ever moves by itself.
 */
export function useQueue(listed: ReadonlyMap<string, Request>): { queue: Request[]; tidy: () => void } {
  const [placed, setPlaced] = useState<ReadonlyMap<string, Request>>(new Map());
  const arrived = [...listed].filter(([key, request]) => isOpen(request) && !placed.has(key));
  if (arrived.length > 0) setPlaced(new Map([...placed, ...arrived]));
  return {
    queue: [...placed].map(([key, request]) => listed.get(key) ?? request),
    tidy: () => setPlaced(new Map()),
  };
}
