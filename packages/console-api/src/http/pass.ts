// A cookie goes to every port of its host: on 127.0.0.1, to any server that a sandbox has published. A page's storage
// belongs to one port, so there the page keeps a pass in it, and sends that with each request.
import { hash } from "node:crypto";

export const PASS_HEADER = "bx-pass";

/** Only hashes are kept and compared, so the time that a comparison takes says nothing of a pass. */
export function passHashOf(headers: Headers | undefined): string | undefined {
  const pass = headers?.get(PASS_HEADER);
  return pass ? hash("sha256", pass) : undefined;
}
