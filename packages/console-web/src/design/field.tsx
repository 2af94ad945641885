import { type ComponentProps, type ReactNode, useId } from "react";

interface Labelled {
  readonly label: string;
  readonly hint?: ReactNode;
  readonly error?: ReactNode;
}

type Props =
  | ({ as?: "input" } & ComponentProps<"input">)
  | ({ as: "select" } & ComponentProps<"select">)
  | ({ as: "textarea" } & ComponentProps<"textarea">);

/** A labelled input, or with `as` a select or a textarea. Other props go to the control. */
export function Field({
  label,
  hint,
  error,
  as = "input",
  className = "",
  ...rest
}: Labelled & Props): ReactNode {
  const id = useId();
  const Control = as as "input";
  const note = error || hint;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <Control
        id={id}
        className={`input ${className}`}
        aria-invalid={error ? true : undefined}
        aria-describedby={note ? `${id}-note` : undefined}
        {...(rest as ComponentProps<"input">)}
      />
      {note && (
        <div id={`${id}-note`} className={error ? "field-error" : "muted small"}>
          {note}
        </div>
      )}
    </div>
  );
}
