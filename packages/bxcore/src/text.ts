/** Characters that steer a terminal, reorder text or cannot be seen. */
const HIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\u{e0000}-\u{e0fff}]/gu;

function escaped(character: string): string {
  return character
    .split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .join("");
}

/** Text that is safe on one line of a terminal: hidden characters and line ends become escapes. */
export function printableLine(text: string): string {
  return text.replace(HIDDEN, (character) => (character === "\n" ? "\\n" : escaped(character)));
}

/** As `printableLine`, but tabs and line ends stay. CRLF becomes LF. */
export function printableText(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(HIDDEN, (character) =>
      character === "\n" || character === "\t" ? character : escaped(character),
    );
}

/** JSON that is safe in a terminal and parses to the same value. */
export function printableJson(value: unknown, indent?: number): string {
  return printableText(JSON.stringify(value, undefined, indent));
}
