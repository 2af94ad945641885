import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { api, type Reply, read } from "../../api/client.ts";
import type { Filter } from "./filter.ts";

/** All that the table ever holds, however long it is left open. */
const PAGE_ROWS = 100;

type Feed = Reply<typeof api.decisions.$get>;
export type Row = Feed["rows"][number];

/** For a query that is fetched once, and after that only while the page is live. */
export function whileLive(live: boolean) {
  return {
    enabled: ({ state }: { state: { data: unknown } }): boolean => live || state.data === undefined,
    placeholderData: keepPreviousData,
    gcTime: 0,
  };
}

/** One page. The tail is cheap under any filter and a page may not be, so the tail says when to read it again. */
export function useFeed(filter: Filter, before: string | undefined, live: boolean): UseQueryResult<Feed> {
  return useQuery({
    ...whileLive(live),
    queryKey: ["decisions", "feed", filter, before],
    async queryFn({ client, queryKey }): Promise<Feed> {
      const shown = client.getQueryData<Feed>(queryKey);
      if (shown) {
        const fresh = await read(
          api.decisions.tail.$get({ query: { ...filter, after: shown.tail, limit: 1 } }),
        );
        if (fresh.rows.length === 0 && !fresh.more) return { ...shown, tail: fresh.next };
      }
      return read(api.decisions.$get({ query: { ...filter, before, limit: PAGE_ROWS } }));
    },
  });
}
