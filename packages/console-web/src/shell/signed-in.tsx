import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo } from "react";
import { Navigate, Outlet, useLocation } from "react-router";
import { meQuery, metaQuery, SessionContext } from "../api/session.ts";
import { Loaded } from "../design/states.tsx";

/** Its pages are for someone who is signed in. Anyone else signs in first, and is brought back. */
export function SignedIn(): ReactNode {
  const me = useQuery(meQuery);
  const meta = useQuery(metaQuery);
  const { pathname, search } = useLocation();
  const local = meta.data?.methods.includes("link");
  const session = useMemo(() => me.data && local !== undefined && { ...me.data, local }, [me.data, local]);
  if (me.data === null) {
    const next = pathname + search;
    return <Navigate replace to={next === "/" ? "/sign-in" : `/sign-in?${new URLSearchParams({ next })}`} />;
  }
  if (!session) {
    const query = { data: undefined, error: me.error ?? meta.error, refetch: () => location.reload() };
    return (
      <Loaded query={query} what="the console">
        {() => null}
      </Loaded>
    );
  }
  return (
    <SessionContext value={session}>
      <Outlet />
    </SessionContext>
  );
}
