import type { ReactNode } from "react";
import { Field } from "./field.tsx";

const PASSWORD_CHARS = { min: 12, max: 128 };

export function NewPassword({ label }: { readonly label: string }): ReactNode {
  return (
    <Field
      label={label}
      name="password"
      type="password"
      autoComplete="new-password"
      hint={`${PASSWORD_CHARS.min} to ${PASSWORD_CHARS.max} characters.`}
      required
      minLength={PASSWORD_CHARS.min}
    />
  );
}
