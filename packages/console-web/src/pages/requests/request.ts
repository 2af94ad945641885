import { queryOptions } from "@tanstack/react-query";
import { api, type Reply, read } from "../../api/client.ts";

export type Request = Reply<typeof api.requests.$get>["requests"][number];

export interface Address {
  readonly machine: string;
  readonly id: string;
}

export function addressOf({ machine, id }: Request): Address {
  return { machine: machine.id, id };
}

/** Also a request's key, since an id is unique only at its machine. */
export function pathOf({ machine, id }: Address): string {
  return `/requests/${encodeURIComponent(machine)}/${encodeURIComponent(id)}`;
}

/** hono's client puts these into the path as they are, and a machine chose the id. */
export function paramOf({ machine, id }: Address): { machine: string; request: string } {
  return { machine: encodeURIComponent(machine), request: encodeURIComponent(id) };
}

export function requestQuery(address: Address) {
  return queryOptions({
    queryKey: ["requests", "one", address.machine, address.id],
    queryFn: (): Promise<Request> =>
      read(api.requests[":machine"][":request"].$get({ param: paramOf(address) })),
  });
}

export function isOpen({ status }: Request): boolean {
  return status === "pending" || status === "sent";
}

/** What it is about, in a word. */
export function subjectOf({ opens, destination, tool }: Request): string {
  return (opens && destination) || tool;
}
