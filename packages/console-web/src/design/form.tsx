import type { ReactNode } from "react";

interface Props {
  /** `field` gives the text of the control with that name. */
  readonly onSubmit: (field: (name: string) => string) => void;
  readonly children: ReactNode;
}

export function Form({ onSubmit, children }: Props): ReactNode {
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        onSubmit((name) => String(data.get(name) ?? ""));
      }}
    >
      {children}
    </form>
  );
}
