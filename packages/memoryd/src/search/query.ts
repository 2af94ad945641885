import { lettersOf, pairsOf, type Run, runsOf } from "./terms.ts";

const MAX_READ_CHARS = 20_000;
const MAX_PHRASES = 64;
const MAX_PHRASE_LETTERS = 32;

/** Nearly every note has these. A match on one alone would raise the session by a note that it had no use for. */
const FILLERS: ReadonlySet<string> = new Set(
  `a about an and any are as at be been but by can could d did do does for from had has have how i if in is it its
  ll m me my of on or our re s should so t that the their them there these they this to ve was we were what when
  where which who why with would you your
  的 了 是 在 我 你 他 她 它 有 和 吗 呢 不 这 那 我的 我们 什么 何 私 です ます ที่ ของ และ คือ อะไร`.split(
    /\s+/,
  ),
);
/** Alone, such a letter is a particle or a piece of a word that the dictionary lacks. */
const LONE_SOUND =
  /^[\p{scx=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]\p{M}*$/u;
const ALL_HAN = /^\p{sc=Han}+$/u;
const HANGUL_STEM = /^\p{sc=Hangul}{2}/u;

let segmenter: Intl.Segmenter | undefined;

export interface Query {
  /** For FTS5's MATCH. Absent if the text has no word. */
  readonly expression: string | undefined;
  /** Whether some of the text was not used. */
  readonly cut: boolean;
}

/** The whole run is kept as well: it finds a name that the dictionary lacks, and ranks an exact match first. */
function wordsOf(run: Run): Run[] {
  if (!run.unspaced) return [run];
  segmenter ??= new Intl.Segmenter("und", { granularity: "word" });
  const words = Array.from(segmenter.segment(run.text), ({ segment }) => segment);
  const stems = words.flatMap((word) => word.match(HANGUL_STEM) ?? []);
  // Many Chinese words are one letter, and in a sentence the dictionary often joins one to its neighbour.
  const isSentence = words.length > 1 && ALL_HAN.test(run.text);
  const letters = isSentence ? words.filter((word) => !FILLERS.has(word)).flatMap(lettersOf) : [];
  return [run, ...[...words, ...stems, ...letters].map((text) => ({ text, unspaced: true }))];
}

function phraseOf({ text, unspaced }: Run): string {
  const pairs = unspaced ? pairsOf(lettersOf(text).slice(0, MAX_PHRASE_LETTERS)) : [];
  // A term never holds a quote, so nothing in a query can be FTS5's syntax.
  return `"${pairs.length > 0 ? pairs.join(" ") : text}"`;
}

/** Any text as a search for the notes that share a word with it. */
export function readQuery(text: string): Query {
  const words = runsOf(text.slice(0, MAX_READ_CHARS)).flatMap(wordsOf);
  const telling = words.filter((word) => !FILLERS.has(word.text) && !LONE_SOUND.test(word.text));
  const phrases = [...new Set((telling.length > 0 ? telling : words).map(phraseOf))];
  return {
    expression: phrases.slice(0, MAX_PHRASES).join(" OR ") || undefined,
    cut: text.length > MAX_READ_CHARS || phrases.length > MAX_PHRASES,
  };
}
