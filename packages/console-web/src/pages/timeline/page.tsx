import "./timeline.css";
import type { ReactNode } from "react";
import { Link, useParams, useSearchParams } from "react-router";
import { useSession } from "../../api/session.ts";
import { Page } from "../../design/page.tsx";
import { searchOf } from "../decisions/filter.ts";
import { FromLog } from "./from-log.tsx";
import { FromTeam } from "./from-team.tsx";

export function TimelinePage(): ReactNode {
  const { local } = useSession();
  const { name: sandbox = "" } = useParams();
  const machine = useSearchParams()[0].get("machine") ?? undefined;
  return (
    <Page
      title={`Timeline of ${sandbox}`}
      lead="What this sandbox or session did, in order."
      actions={
        <Link className="button" to={`/decisions${searchOf({ sandbox, machine })}`}>
          Its decisions
        </Link>
      }
    >
      {local ? <FromLog sandbox={sandbox} /> : <FromTeam sandbox={sandbox} machine={machine} />}
    </Page>
  );
}
