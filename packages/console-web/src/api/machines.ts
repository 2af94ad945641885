import { queryOptions, useQuery } from "@tanstack/react-query";
import { api, type Reply, read } from "./client.ts";

const PAGE_ROWS = 1000;

export type Machine = Reply<typeof api.machines.$get>["machines"][number];

/** All of them, since an alarm or a refusal may be on any page. */
export const machinesQuery = queryOptions({
  queryKey: ["machines", "all"],
  async queryFn(): Promise<Machine[]> {
    const all: Machine[] = [];
    let after: number | undefined;
    do {
      const page = await read(api.machines.$get({ query: { after, limit: PAGE_ROWS } }));
      all.push(...page.machines);
      after = page.next ?? undefined;
    } while (after !== undefined);
    return all;
  },
});

const namesOf = (machines: Machine[]): Map<string, string> =>
  new Map(machines.map(({ id, name }) => [id, name]));

/** A machine's name, or its id until the name is known. */
export function useMachineName(): (id: string) => string {
  const { data } = useQuery({ ...machinesQuery, select: namesOf });
  return (id) => data?.get(id) ?? id;
}
