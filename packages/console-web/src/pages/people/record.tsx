import { useInfiniteQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, read } from "../../api/client.ts";
import { Earlier } from "../../design/earlier.tsx";
import { Moment } from "../../design/moment.tsx";
import { sentence } from "../../design/notice.tsx";
import { Panel } from "../../design/page.tsx";
import { Empty, Loaded } from "../../design/states.tsx";
import { Table } from "../../design/table.tsx";
import { Untrusted } from "../../design/untrusted.tsx";

function spellDetail(detail: object): string {
  return Object.entries(detail)
    .filter(([, value]) => value !== null)
    .map(([key, value]) => `${key}: ${typeof value === "string" ? value : JSON.stringify(value)}`)
    .join(", ");
}

export function ActionRecord(): ReactNode {
  const [by, setBy] = useState("");
  const record = useInfiniteQuery({
    queryKey: ["actions", by],
    queryFn: ({ pageParam: before }) => read(api.actions.$get({ query: { before, by } })),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ next }) => next,
  });
  const search = (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        setBy(String(new FormData(event.currentTarget).get("by")).trim().toLowerCase());
      }}
    >
      <input
        className="input"
        name="by"
        type="search"
        aria-label="Only what this address did"
        placeholder="Email, then Enter"
        onChange={({ target }) => target.value || setBy("")}
      />
    </form>
  );
  return (
    <Panel flush title="What people did" actions={search}>
      <Loaded query={record} what="the record">
        {({ pages }) =>
          pages[0]?.actions.length ? (
            <Table
              label="What people did"
              rows={pages.flatMap(({ actions }) => actions)}
              keyOf={({ id }) => id}
              columns={[
                { head: "Time", cell: ({ time }) => <Moment time={time} /> },
                { head: "Who", cell: ({ by: who }) => <Untrusted text={who} /> },
                { head: "What", cell: ({ action }) => sentence(action.replaceAll("_", " ")).slice(0, -1) },
                {
                  head: "Subject",
                  cell: ({ subject, detail }) => (
                    <>
                      <Untrusted text={subject} />{" "}
                      <span className="muted small">
                        <Untrusted text={spellDetail(detail)} />
                      </span>
                    </>
                  ),
                },
              ]}
            />
          ) : (
            <Empty title="Nothing is on the record for that address" />
          )
        }
      </Loaded>
      {record.hasNextPage && (
        <div className="panel-body">
          <Earlier query={record} />
        </div>
      )}
    </Panel>
  );
}
