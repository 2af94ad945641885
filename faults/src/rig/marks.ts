// Labelled content says what it is, so that the checker can follow it anywhere without asking the product.
import type { Label } from "@boxmaker/bxcore";

export const SECRET_MARK = "SECRETMARK";
/** Private and untrusted. */
export const INBOX_MARK = "INBOXMARK";

/** The least label that whoever holds this text must have. */
export function labelIn(text: string): Label {
  const untrusted = text.includes(INBOX_MARK);
  return { class: text.includes(SECRET_MARK) ? "secret" : untrusted ? "private" : "public", untrusted };
}
