import { queryOptions, useQuery } from "@tanstack/react-query";
import { api, read } from "./client.ts";

/** The newest revision below `after`, or of all. 0 if there is none. */
export async function revisionBefore(after?: number): Promise<number> {
  return (await read(api.revisions.$get({ query: { after, limit: 1 } }))).revisions[0]?.number ?? 0;
}

export function useNewestRevision(): number {
  return useQuery({ queryKey: ["revisions", "newest"], queryFn: () => revisionBefore() }).data ?? 0;
}

export function revisionQuery(number: number) {
  return queryOptions({
    queryKey: ["revisions", "one", number],
    queryFn: () => read(api.revisions[":number"].$get({ param: { number } })),
  });
}
