import { ERROR_CODES, printableLine } from "@boxmaker/bxcore";
import { useQuery } from "@tanstack/react-query";
import { SlidersHorizontal } from "lucide-react";
import { type ChangeEvent, type ReactNode, useState } from "react";
import { machinesQuery } from "../../api/machines.ts";
import { useSession } from "../../api/session.ts";
import { Button } from "../../design/button.tsx";
import { Field } from "../../design/field.tsx";
import type { Filter } from "./filter.ts";

const RARER = ["kind", "rule", "reason", "from", "to"] as const;
const MINUTE_MS = 60_000;

/** As a `datetime-local` control spells it. */
function localTime(time: string | undefined): string {
  const date = new Date(time ?? "");
  const ms = date.getTime() - date.getTimezoneOffset() * MINUTE_MS;
  return Number.isNaN(ms) ? "" : new Date(ms).toISOString().slice(0, 16);
}

interface Props {
  readonly filter: Filter;
  readonly onChange: (filter: Filter) => void;
}

export function Filters({ filter, onChange }: Props): ReactNode {
  const { local } = useSession();
  const { data: machines = [] } = useQuery(machinesQuery);
  const [typed, setTyped] = useState({ over: filter, values: filter });
  const [opened, setOpened] = useState(false);
  const draft = typed.over === filter ? typed.values : filter;
  const inUse = RARER.some((key) => filter[key]);
  const type = (key: keyof Filter, value: string): void =>
    setTyped({ over: filter, values: { ...draft, [key]: value } });

  const text = (key: keyof Filter) => ({
    value: draft[key] ?? "",
    spellCheck: false,
    autoCapitalize: "off",
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => type(key, target.value),
  });
  const choice = (key: keyof Filter) => ({
    value: draft[key] ?? "",
    onChange: ({ target }: ChangeEvent<HTMLSelectElement>) => onChange({ ...draft, [key]: target.value }),
  });
  const time = (key: "from" | "to") => ({
    type: "datetime-local",
    defaultValue: localTime(filter[key]),
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) => type(key, new Date(target.value).toJSON() ?? ""),
  });

  return (
    <search aria-label="Filters">
      <form
        className="filters"
        onSubmit={(event) => {
          event.preventDefault();
          onChange(draft);
        }}
      >
        <Field as="select" label="Outcome" {...choice("outcome")}>
          <option value="">Any</option>
          <option value="allowed">Allowed</option>
          <option value="denied">Denied</option>
        </Field>
        {!local && (
          <Field as="select" label="Machine" {...choice("machine")}>
            <option value="">Any</option>
            {machines.map(({ id, name, owner, revoked }) => (
              <option key={id} value={id}>
                {printableLine(`${name} (${revoked ? "revoked" : owner})`)}
              </option>
            ))}
          </Field>
        )}
        <Field label="Sandbox" placeholder="Whole name" {...text("sandbox")} />
        <Field label="Destination" placeholder="host:port" {...text("destination")} />
        {(opened || inUse) && (
          <>
            <Field label="Tool" {...text("kind")} />
            <Field label="Rule" {...text("rule")} />
            <Field as="select" label="Reason" {...choice("reason")}>
              <option value="">Any</option>
              {ERROR_CODES.toSorted().map((code) => (
                <option key={code}>{code}</option>
              ))}
            </Field>
            <Field key={`from${filter.from}`} label="From" {...time("from")} />
            <Field key={`to${filter.to}`} label="Before" {...time("to")} />
          </>
        )}
        <div className="row filters-actions">
          <Button type="submit">Apply</Button>
          {!inUse && (
            <Button kind="quiet" aria-expanded={opened} onClick={() => setOpened(!opened)}>
              <SlidersHorizontal />
              More
            </Button>
          )}
          {Object.keys(filter).length > 0 && (
            <Button kind="quiet" onClick={() => onChange({})}>
              Clear
            </Button>
          )}
        </div>
      </form>
    </search>
  );
}
