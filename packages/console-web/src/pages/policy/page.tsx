import "./policy.css";
import { useInfiniteQuery, useMutation } from "@tanstack/react-query";
import { Pencil, ScrollText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useSearchParams } from "react-router";
import { api, read } from "../../api/client.ts";
import { queries } from "../../api/queries.ts";
import { newestRevision, revisionQuery } from "../../api/revisions.ts";
import { useSession } from "../../api/session.ts";
import { Badge } from "../../design/badge.tsx";
import { Button } from "../../design/button.tsx";
import { Earlier } from "../../design/earlier.tsx";
import { Failure, Notice } from "../../design/notice.tsx";
import { Page, Panel } from "../../design/page.tsx";
import { Empty, Loaded } from "../../design/states.tsx";
import { RelativeTime } from "../../design/time.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import { type Draft, useDraft } from "./draft.ts";
import { Editor } from "./editor.tsx";
import { Revision } from "./revision.tsx";

async function draftOfNewest(): Promise<Draft> {
  const base = await newestRevision();
  return { base, text: base === 0 ? "" : (await queries.fetchQuery(revisionQuery(base))).text };
}

export function PolicyPage(): ReactNode {
  const { role, local } = useSession();
  const [search, setSearch] = useSearchParams();
  const [draft, setDraft] = useDraft();
  const [published, setPublished] = useState<number>();
  const edit = useMutation({ mutationFn: draftOfNewest, onSuccess: (fresh) => setDraft(fresh) });
  const history = useInfiniteQuery({
    queryKey: ["revisions", "list"],
    queryFn: ({ pageParam: after }) => read(api.revisions.$get({ query: { after } })),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ next }) => next,
  });
  const revisions = history.data?.pages.flatMap((page) => page.revisions) ?? [];
  const newest = revisions[0]?.number ?? 0;
  const chosen = Number(search.get("revision")) || newest;
  const editing = role === "admin" ? draft : null;

  function onPublished(number: number): void {
    setDraft(null);
    setPublished(number);
    setSearch({});
  }

  const lead = local
    ? "The grants in grants/console.toml, which hold beside your other grants files."
    : `The most that any machine in the team may allow.${role === "admin" ? "" : " Only an admin can change it."}`;
  const actions = role === "admin" && !editing && (
    <Button kind="primary" disabled={edit.isPending} onClick={() => edit.mutate()}>
      <Pencil />
      Edit
    </Button>
  );
  const list = (
    <Panel flush title="Revisions" actions={<Earlier query={history} />}>
      <ol className="revisions">
        {revisions.map(({ number, by, published: time, restores }) => (
          <li key={number}>
            <Link to={`?revision=${number}`} aria-current={number === chosen || undefined}>
              <span className="row">
                <strong>Revision {number}</strong>
                {number === newest && <Badge tone="accent">Newest</Badge>}
                {restores !== null && <Badge>Restores {restores}</Badge>}
              </span>
              <span className="muted small">
                <Untrusted text={by} />, <RelativeTime time={time} />
              </span>
            </Link>
          </li>
        ))}
      </ol>
    </Panel>
  );

  return (
    <Page title="Policy" lead={lead} actions={actions}>
      <Failure error={edit.error} />
      {published === chosen && !editing && (
        <Notice tone="good" role="status">
          Revision {published} is published.{" "}
          {local ? "It holds from the next call." : "A machine takes it when it next hears from the console."}
        </Notice>
      )}
      {editing ? (
        <Editor draft={editing} newest={newest} onChange={setDraft} onPublished={onPublished} />
      ) : (
        <Loaded query={history} what="revisions">
          {() =>
            newest === 0 ? (
              <Panel flush>
                <Empty icon={ScrollText} title="No revision yet">
                  {local
                    ? "Your other grants files decide alone."
                    : "Each machine's own grants decide alone until one is published."}
                </Empty>
              </Panel>
            ) : (
              <div className="policy">
                {list}
                <Revision key={chosen} number={chosen} newest={newest} onPublished={onPublished} />
              </div>
            )
          }
        </Loaded>
      )}
    </Page>
  );
}
