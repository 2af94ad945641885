import { queryOptions, useQuery } from "@tanstack/react-query";
import { api, read } from "./client.ts";

/** 0 if there is none. */
export async function newestRevision(): Promise<number> {
  return (await read(api.revisions.$get({ query: { limit: 1 } }))).revisions[0]?.number ?? 0;
}

export function useNewestRevision(): number {
  return useQuery({ queryKey: ["revisions", "newest"], queryFn: newestRevision }).data ?? 0;
}

export function revisionQuery(number: number) {
  return queryOptions({
    queryKey: ["revisions", "one", number],
    queryFn: () => read(api.revisions[":number"].$get({ param: { number } })),
  });
}
