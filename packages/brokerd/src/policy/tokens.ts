// How a person's words and a destination are cut up, so that one can be looked for in the other.

/** Scripts that are written without spaces, and their punctuation. */
const UNSPACED = /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]+|[、。，：；！？（）「」『』])/u;
const OPENERS = new Set("\"'`“‘«([{<#@*");
const CLOSERS = new Set("\"'`”’»)]}>.,;:!?*");

/**
 * Whole words, with the punctuation around each as tokens of its own. Nothing inside a word is a boundary, so
 * `bob@example.com` holds neither `bob` nor `example.com`.
 */
export function tokensOf(text: string): string[] {
  const words = text.normalize("NFC").split(/\s+/);
  return words.flatMap((word) => word.split(UNSPACED)).flatMap(tokensOfWord);
}

function tokensOfWord(word: string): string[] {
  let [start, end] = [0, word.length];
  while (start < end && OPENERS.has(word[start] as string)) start++;
  while (start < end && CLOSERS.has(word[end - 1] as string)) end--;
  const [, core = "", possessive = ""] = /^(.*?)(['’]s)?$/su.exec(word.slice(start, end)) ?? [];
  return [...word.slice(0, start), plainly(core), possessive, ...word.slice(end)].filter(Boolean);
}

/** People leave out `https://` and mind no case in names. In a path or an id, case can name another thing. */
export function plainly(token: string): string {
  const bare = token.replace(/^https:\/\//i, "").replace(/^([^/]+\.[^/]+)\/$/, "$1");
  return /[/\d]/.test(bare) && !bare.includes("@")
    ? bare
    : bare.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

const ADDRESS_FORMS = [
  /:\/\/|^\/\/|(?:mailto|tel|data|javascript):/,
  /[\p{L}\p{N}]@./u,
  /(?<!\.)\.\p{L}{2}|。[a-z]{2}/u,
  /\d\.\d{1,3}\.\d{1,3}\.\d/,
  // A bank account or a wallet.
  /\b[a-z]{2}\d{2}[a-z\d]{11}|0x[\da-f]{20}/,
];
const ADDRESS = new RegExp(ADDRESS_FORMS.map(({ source }) => source).join("|"), "iu");

/** The links and addresses in a text, each as its tokens. A file name with an ending looks like one too. */
export function* addressesIn(text: string): Generator<string[]> {
  for (const [word] of text.matchAll(/\S+/g)) {
    if (!ADDRESS.test(word.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, ""))) continue;
    const tokens = tokensOf(word);
    const isWord = (token: string): boolean => /[\p{L}\p{N}]/u.test(token);
    yield tokens.slice(tokens.findIndex(isWord), tokens.findLastIndex(isWord) + 1);
  }
}
