import { errnoOf } from "@boxmaker/bxcore";

const SHUT = ["ENOENT", "ENOTDIR", "EACCES", "EPERM", "ELOOP", "ENXIO"];

/** Whether the agent, which runs as the same user, cannot open it either. Any other failure leaves it unchecked. */
export function isShut(path: string, error: unknown): boolean {
  // A name that is not UTF-8 cannot be spelled here, though it is there.
  return SHUT.includes(errnoOf(error) ?? "") && !path.includes("\ufffd");
}
