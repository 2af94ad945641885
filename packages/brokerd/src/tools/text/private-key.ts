import type { Label } from "@boxmaker/bxcore";

/** The most bytes that it takes to recognise a key, counted from the start of its header. */
export const KEY_SPAN_BYTES = 512;

export const KEY_LABEL: Label = { class: "secret", untrusted: false };

/** Text without these holds no key. */
export const KEY_WORDS = "PRIVATE KEY";
const MARK = Buffer.from(KEY_WORDS);

/**
 * A PEM, OpenSSH, SSH2 or PGP header, then a line end (real or escaped) or some base64 close by.
 * Code that only mentions a header has neither, and must not make a session secret.
 */
const KEY =
  /----[- ]BEGIN [A-Z0-9 ]{0,40}PRIVATE KEY(?: BLOCK)?[- ]----(?:[ \t]{0,80}(?:[\r\n]|\\{1,4}[rn])|.{0,200}?[A-Za-z0-9+/]{32})/s;

export function holdsPrivateKey(bytes: Buffer): boolean {
  return bytes.includes(MARK) && KEY.test(bytes.toString("latin1"));
}
