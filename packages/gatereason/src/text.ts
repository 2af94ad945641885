/** The most bytes of UTF-8 in a string that is shown. */
export const MaxText = 128;

const ELLIPSIS = "…";
/** Controls, bidi, zero-width and blank-looking characters. The plain space is not among them. */
const UNSEEN = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}]/u;
const MARK = /^\p{M}/u;
const SHORT_ESCAPES = new Map([
  ['"', '\\"'],
  ["\\", "\\\\"],
  ["\n", "\\n"],
  ["\r", "\\r"],
  ["\t", "\\t"],
]);

const encoder = new TextEncoder();

function unicodeEscape(character: string): string {
  return character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** `text` as a JSON string, in pieces that a cut must not split. */
function* quotedPieces(text: string): Generator<string> {
  yield '"';
  // A mark would sit on the quote or the escape before it.
  let hasBase = false;
  for (const character of text) {
    const unseen: boolean = UNSEEN.test(character) || (!hasBase && MARK.test(character));
    const piece: string = SHORT_ESCAPES.get(character) ?? (unseen ? unicodeEscape(character) : character);
    hasBase = piece === character;
    yield piece;
  }
  yield '"';
}

function cut(pieces: Iterable<string>): string {
  const room = MaxText - encoder.encode(ELLIPSIS).length;
  let whole = "";
  let head = "";
  let bytes = 0;
  for (const piece of pieces) {
    bytes += encoder.encode(piece).length;
    if (bytes > MaxText) return head + ELLIPSIS;
    whole += piece;
    if (bytes <= room) head = whole;
  }
  return whole;
}

export function quotedText(text: string): string {
  return cut(quotedPieces(text));
}

/** Text that can be shown as it is. Applied to its own result, it changes nothing. */
export function shownText(text: string): string {
  const plain = !UNSEEN.test(text) && !MARK.test(text) && !text.startsWith(" ") && !text.endsWith(" ");
  return plain ? cut(text) : quotedText(text);
}
