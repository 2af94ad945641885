import { type ReactNode, useState } from "react";
import type { Role } from "../../api/session.ts";
import { Field } from "../../design/field.tsx";

const MAY: Record<Role, string> = {
  viewer: "Reads and exports, and enrols their own machines.",
  reviewer: "Also approves and denies requests.",
  admin: "Also publishes the policy, revokes any machine and manages people.",
};

export function RoleField({ initial }: { readonly initial: Role }): ReactNode {
  const [role, setRole] = useState(initial);
  return (
    <Field
      as="select"
      name="role"
      label="Role"
      hint={MAY[role]}
      value={role}
      onChange={({ target }) => setRole(target.value as Role)}
    >
      {Object.keys(MAY).map((name) => (
        <option key={name}>{name}</option>
      ))}
    </Field>
  );
}
