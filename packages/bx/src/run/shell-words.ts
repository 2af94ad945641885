/** The text that a shell reads as exactly these words. */
export function shellWords(words: readonly string[]): string {
  return words
    .map((word, at) => {
      // In first place, `a=b` would be an assignment.
      const plain = /^[\w@%+:,./=-]+$/.test(word) && (at > 0 || !word.includes("="));
      return plain ? word : `'${word.replaceAll("'", `'\\''`)}'`;
    })
    .join(" ");
}
