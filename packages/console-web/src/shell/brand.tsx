import type { ReactNode } from "react";
import mark from "../design/mark.svg";

export function Brand(): ReactNode {
  return (
    <span className="brand">
      <img src={mark} alt="" width={22} height={22} />
      Boxmaker
    </span>
  );
}
