import { ArrowDownRight, ArrowUpRight, CircleHelp, Clock, Equal } from "lucide-react";
import type { ReactNode } from "react";
import type { api, Reply } from "../../api/client.ts";
import { Badge } from "../../design/badge.tsx";
import { sentence } from "../../design/notice.tsx";
import { Untrusted } from "../../design/untrusted.tsx";

export type Preview = Reply<typeof api.revisions.diff.$post>;
type Change = NonNullable<Preview["changes"]>[number];

const EFFECTS = {
  widens: { tone: "bad", icon: ArrowUpRight, children: "Widens access" },
  may_widen: { tone: "warn", icon: CircleHelp, children: "May widen access" },
  narrows: { tone: "good", icon: ArrowDownRight, children: "Narrows access" },
  same: { tone: "neutral", icon: Equal, children: "Same access" },
} as const;
const VERBS = { added: "Added", removed: "Removed", changed: "Changed" };

function Values({ before, after }: Change["keys"][number]): ReactNode {
  const [old, fresh] = [new Set(before), new Set(after)];
  return [...old.union(fresh)].map((value) => {
    const [Tag, sign] =
      old.has(value) === fresh.has(value)
        ? (["span", ""] as const)
        : old.has(value)
          ? (["del", "− "] as const)
          : (["ins", "+ "] as const);
    return (
      <Tag key={value} className="change-value">
        {sign}
        <Untrusted mono text={value} />
      </Tag>
    );
  });
}

export function EntryChange({ entry }: { readonly entry: Change }): ReactNode {
  const { kind, name, change, effect, why, next_run, keys } = entry;
  const changed = change === "changed";
  return (
    <li className={`change tone-${EFFECTS[effect].tone}`}>
      <div className="row">
        <span className="change-name">
          {VERBS[change]} {kind}{" "}
          <strong>
            <Untrusted mono text={name} />
          </strong>
        </span>
        <Badge {...EFFECTS[effect]} />
        {next_run ? <Badge icon={Clock}>Waits for the next run</Badge> : <Badge>Holds at once</Badge>}
      </div>
      {!changed && why && <p className="muted">{sentence(why)}</p>}
      <dl>
        {keys.map((key) => (
          <div key={key.key}>
            <dt className="mono muted">{key.key}</dt>
            <dd className="row">
              {changed && key.before.length === 0 && <span className="muted">was not set</span>}
              <Values {...key} />
              {changed && key.after.length === 0 && <span className="muted">no longer set</span>}
              {changed && (
                <span className="muted">
                  {EFFECTS[key.effect].children}
                  {key.why && `: ${key.why}`}.{next_run && !key.next_run && " Holds at once."}
                </span>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </li>
  );
}
