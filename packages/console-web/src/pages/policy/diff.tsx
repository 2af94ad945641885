import type { ReactNode } from "react";
import { useSession } from "../../api/session.ts";
import { counted } from "../../design/figures.ts";
import { Notice } from "../../design/notice.tsx";
import { Untrusted } from "../../design/untrusted.tsx";
import { EntryChange, type Preview } from "./changes.tsx";
import { Hunk } from "./lines.tsx";

function Summary({ changes }: { readonly changes: NonNullable<Preview["changes"]> }): ReactNode {
  if (changes.length === 0) return <p>Nothing changes in meaning.</p>;
  const count = (effect: string): number => changes.filter((change) => change.effect === effect).length;
  const [sure, unsure] = [count("widens"), count("may_widen")];
  const parts = [
    sure > 0 && `${sure} ${sure === 1 ? "widens" : "widen"} access`,
    unsure > 0 && `${unsure} may widen access`,
  ];
  return (
    <p>
      <strong>
        {counted(changes.length, "change")}: {parts.filter(Boolean).join(", ") || "none widens access"}.
      </strong>
      {changes.some(({ next_run }) => next_run) &&
        " A running sandbox keeps its mounts until its next run; file tools and all else follow at once."}
    </p>
  );
}

export function Diff({
  preview: { problems, first, changes, hunks },
}: {
  readonly preview: Preview;
}): ReactNode {
  const { local } = useSession();
  return (
    <div className="stack">
      {problems
        .map(({ line, message }) => `${line ? `Line ${line}` : "The text"}: ${message}`)
        .map((problem) => (
          <Notice key={problem} tone="bad">
            <Untrusted text={problem} />
          </Notice>
        ))}
      {first && (
        <Notice tone="warn">
          <strong>The first revision bounds every machine.</strong> Once a machine has it, whatever these
          grants do not allow is denied there, whatever its own grants say.
        </Notice>
      )}
      {changes ? (
        <Summary changes={changes} />
      ) : (
        <Notice tone="warn">
          One of the two texts cannot be read as grants, so any line may widen access.
        </Notice>
      )}
      {local && (
        <p className="muted">
          Your other grants files are not compared. A grant that is removed here may leave a laxer one there
          to decide.
        </p>
      )}
      {changes && changes.length > 0 && (
        <ul className="changes" aria-label="Changes in meaning">
          {changes.map((entry) => (
            <EntryChange key={entry.kind + entry.name} entry={entry} />
          ))}
        </ul>
      )}
      {hunks?.length !== 0 && (
        <details className="disclosure" open={!changes?.length}>
          <summary>Changed lines</summary>
          {hunks?.map((hunk) => <Hunk key={hunk.before} {...hunk} />) ?? (
            <p className="muted">Too many lines differ to show.</p>
          )}
        </details>
      )}
    </div>
  );
}
