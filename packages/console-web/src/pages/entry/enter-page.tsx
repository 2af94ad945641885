import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, Navigate, useLocation } from "react-router";
import { api, read } from "../../api/client.ts";
import { keepPass } from "../../api/pass.ts";
import { ME, queries } from "../../api/queries.ts";
import { Failure } from "../../design/notice.tsx";
import { Loading } from "../../design/states.tsx";
import { Frame } from "./frame.tsx";

/** Spends the one-time link of `bx console`. As a query it is sent once, however often this is drawn. */
export function EnterPage(): ReactNode {
  const token = useLocation().hash.slice(1);
  const { data: entered, error } = useQuery({
    queryKey: ["enter", token],
    async queryFn() {
      keepPass((await read(api.enter.$post({ json: { token } }))).pass);
      queries.removeQueries({ queryKey: ME });
      return true;
    },
    retry: false,
    staleTime: "static",
  });
  if (entered) return <Navigate replace to="/" />;
  return (
    <Frame title="Open the console">
      {error ? <Failure error={error} /> : <Loading what="the console" />}
      {error && <Link to="/">Go on, if this browser is signed in already</Link>}
    </Frame>
  );
}
