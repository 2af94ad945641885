import { CLEAN, type Label } from "@boxmaker/bxcore";
import { traitsOf } from "./tool-traits.ts";

/** The part of a file's label that a tool's result takes. An edit can tell a secret but carries no one's words. */
export function revealedBy(tool: string, label: Label): Label {
  const { reveals } = traitsOf(tool);
  if (reveals === "nothing") return CLEAN;
  return reveals === "presence" ? { class: label.class, untrusted: false } : label;
}
