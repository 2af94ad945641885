import { queryOptions } from "@tanstack/react-query";
import { createContext, use } from "react";
import { api, hasCode, type Reply, read } from "./client.ts";
import { ME } from "./queries.ts";

type Me = Reply<typeof api.me.$get>;
export type Role = Me["role"];

export interface Session extends Me {
  /** Under `bx console`: one person, one machine, no team. */
  readonly local: boolean;
}

export const metaQuery = queryOptions({ queryKey: ["meta"], queryFn: () => read(api.meta.$get()) });

/** Null when nobody is signed in. */
export const meQuery = queryOptions({
  queryKey: ME,
  queryFn: (): Promise<Me | null> =>
    read(api.me.$get()).catch((error) => (hasCode(error, "sign_in_required") ? null : Promise.reject(error))),
});

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error("useSession was called outside SignedIn");
  return session;
}
