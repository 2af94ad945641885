import { printableLine, printableText } from "@boxmaker/bxcore";
import type { ReactNode } from "react";

interface Props {
  readonly text: string;
  /** For hosts, ids, paths and code. */
  readonly mono?: boolean;
  /** Keeps line ends and spaces. */
  readonly block?: boolean;
}

/** Text from an agent, a machine or another person. What is hidden is escaped, and it cannot reorder its neighbours. */
export function Untrusted({ text, mono, block }: Props): ReactNode {
  return (
    <bdi dir="ltr" className={`${block ? "untrusted-block" : "untrusted"}${mono ? " mono" : ""}`}>
      {block ? printableText(text) : printableLine(text)}
    </bdi>
  );
}
