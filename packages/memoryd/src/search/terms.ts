// Text is cut into terms here, because SQLite's tokenizers split Indic words at their vowel signs and take
// a Chinese sentence for one word. The store keeps each note's terms, so a change here needs a new format.

/** Scripts in which a space does not mark off each word. Korean joins its particles to the word before. */
const UNSPACED = String.raw`[[\p{L}\p{Nl}]&&[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]]`;
const RUN = new RegExp(
  String.raw`((?:${UNSPACED}\p{M}*)+)|[[\p{L}\p{N}\p{M}]--${UNSPACED}]+|\p{Extended_Pictographic}`,
  "gv",
);
/** In these scripts people often leave marks out. Elsewhere a mark is a vowel or a tone, and makes another word. */
const OPTIONAL_MARKS = /([\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}])\p{M}+/gu;
/** U+0640 only stretches an Arabic word. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u0640]/gu;
/** What Unicode's normal forms leave apart, and Thai's "am", which they split and its dictionary does not. */
const SPELLINGS: Record<string, string> = {
  ς: "σ",
  ø: "o",
  ł: "l",
  đ: "d",
  æ: "ae",
  œ: "oe",
  "\u0e4d\u0e32": "\u0e33",
};
const RESPELLED = new RegExp(Object.keys(SPELLINGS).join("|"), "g");
const PLAIN = /^\p{ASCII}*$/u;
const PLAIN_WORD = /[a-z0-9]+/g;

/** A word or, where `unspaced`, any number of words. */
export interface Run {
  readonly text: string;
  readonly unspaced: boolean;
}

function fold(text: string): string {
  // The trip through upper case turns ß into ss, and ı into i.
  const caseless = text.replaceAll("\u200b", " ").normalize("NFKD").toLowerCase().toUpperCase().toLowerCase();
  return caseless
    .replace(UNSEEN, "")
    .replace(OPTIONAL_MARKS, "$1")
    .replace(RESPELLED, (found) => SPELLINGS[found] ?? found)
    .normalize("NFC");
}

export function runsOf(text: string): Run[] {
  return Array.from(fold(text).matchAll(RUN), (run) => ({ text: run[0], unspaced: run[1] !== undefined }));
}

/** Each letter with its marks. */
export function lettersOf(text: string): string[] {
  return text.match(/\P{M}\p{M}*/gu) ?? [];
}

/** As a phrase, a word's pairs find it anywhere in a run, whatever a dictionary would make of that run. */
export function pairsOf(letters: readonly string[]): string[] {
  return letters.slice(1).map((letter, at) => letters[at] + letter);
}

/** What is indexed for a note, with a space between terms. */
export function termsOf(text: string): string {
  // The same terms as below, several times as fast.
  if (PLAIN.test(text)) return text.toLowerCase().match(PLAIN_WORD)?.join(" ") ?? "";
  return runsOf(text)
    .flatMap((run) => {
      if (!run.unspaced) return run.text;
      const letters = lettersOf(run.text);
      return [...pairsOf(letters), ...letters];
    })
    .join(" ");
}
