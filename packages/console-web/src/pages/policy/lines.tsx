import type { ReactNode } from "react";
import { Untrusted } from "../../design/untrusted.tsx";
import type { Preview } from "./changes.tsx";

const TAGS: Record<string, "ins" | "del"> = { "+": "ins", "-": "del" };

/** Lines are numbered as in the new text. */
export function Hunk({ after, lines }: NonNullable<Preview["hunks"]>[number]): ReactNode {
  let number = after - 1;
  return (
    <div className="hunk mono">
      {lines.map((line, at) => {
        const Tag = TAGS[line.charAt(0)] ?? "div";
        if (Tag !== "del") number += 1;
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a line is known only by its place
          <Tag key={at} className="hunk-line">
            <span className="muted">{Tag !== "del" && number}</span>
            <span>{line.charAt(0)}</span>
            <Untrusted block text={line.slice(1)} />
          </Tag>
        );
      })}
    </div>
  );
}
