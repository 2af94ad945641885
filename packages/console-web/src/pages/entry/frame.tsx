import "./entry.css";
import type { ReactNode } from "react";
import { Brand } from "../../shell/brand.tsx";

/** A page outside the shell, with one thing to do. */
export function Frame({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <main className="entry">
      <title>{`${title} · Boxmaker`}</title>
      <Brand />
      <div className="panel stack">
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}
