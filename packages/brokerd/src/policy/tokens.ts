// How a person's words and a destination are cut up, so that one can be looked for in the other.

/** Scripts that are written without spaces, and their punctuation. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー`;
const STOPS = "、。，：；！？（）「」『』";
/** A change of script ends a word, but not beside `.`, `@` or `/`: `shop.例子.com` is one name. */
const BOUNDARY = new RegExp(
  `(?<=[${UNSPACED}])(?![${UNSPACED}.@/])|(?<![${UNSPACED}.@/])(?=[${UNSPACED}])|(?<=[${STOPS}])|(?=[${STOPS}])`,
  "u",
);
const OPENERS = new Set("\"'`“‘«([{<#@*");
const CLOSERS = new Set("\"'`”’»)]}>.,;:!?*");

/**
 * Whole words, with the punctuation around each as tokens of its own. Nothing inside a word is a boundary, so
 * `bob@example.com` holds neither `bob` nor `example.com`.
 */
export function tokensOf(text: string): string[] {
  const words = text.normalize("NFC").split(/\s+/);
  return words.flatMap((word) => word.split(BOUNDARY)).flatMap(tokensOfWord);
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
  const bare = token.replace(/^https:\/\//i, "");
  // Where the rest would not read as a site, the scheme stays: `setup.py` is not `https://setup.py`.
  const isSite = readsAsSite(bare);
  const scheme = bare === token || isSite ? "" : "https://";
  const name = (isSite || scheme) && /^[^/]+\/$/.test(bare) ? bare.slice(0, -1) : bare;
  const keepsCase = name.includes("/") || (/\d/.test(name) && !name.includes("@"));
  return scheme + (keepsCase ? name : name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase()));
}

/** Many are top-level domains too, under which anyone can register a name. */
const FILE_ENDINGS = new Set(
  `7z ac ai am app bak bat bin bz bz2 c cab cc cfg cl conf cpp cr cs css csv dat db doc docx env ex exe gif go gz h
  hs htm html in ini ipynb jar java jpeg jpg js json jsx key kt la lock log lua md mk ml mm mo mov mp3 mp4 ms nu odt
  pdf pem php pl pm png ppt pptx properties ps pub py rb re rs rst rtf run sc sh so sql st sv svg swift tar tex tf
  tgz tmp toml ts tsv tsx txt wav work xls xlsx xml xz yaml yml zip`.split(/\s+/),
);

/** Whether a text with no scheme names a website, and not a file, a mailbox or a plain word. */
function readsAsSite(text: string): boolean {
  const [authority = ""] = text.split(/[/?#]/, 1);
  const [host = ""] = authority.toLowerCase().split(":", 1);
  const labels = host.split(".");
  if (authority.includes("@") || labels.length < 2 || labels.includes("")) return false;
  const hasPath = text[authority.length] === "/" && text.length > authority.length + 1;
  return labels[0] === "www" || hasPath || !FILE_ENDINGS.has(labels.at(-1) as string);
}

// Each form has a bounded length, so a search takes linear time.
const ADDRESS_FORMS = [
  /:\/\/|^\/\/|(?:mailto|tel|data|javascript):/,
  // Browsers supply the slashes.
  /(?<![a-z])(?:https?|ftp|wss?):./,
  /[\p{L}\p{N}]@./u,
  /(?<!\.)\.\p{L}{2}|。[a-z]{2}/u,
  /\d\.\d{1,3}\.\d{1,3}\.\d/,
  // A bank account or a wallet.
  /\b[a-z]{2}\d{2}[a-z\d]{11}|0x[\da-f]{20}/,
];
const ADDRESS = new RegExp(ADDRESS_FORMS.map(({ source }) => source).join("|"), "iu");

const ESCAPE = /(?:%[\da-f]{2}){1,64}|&#x[\da-f]+;?|&#\d+;?|&(?:amp|colon|commat|percnt|period|sol);/gi;
const ENTITIES: Readonly<Record<string, string>> = {
  "&amp;": "&",
  "&colon;": ":",
  "&commat;": "@",
  "&percnt;": "%",
  "&period;": ".",
  "&sol;": "/",
};
const MAX_ESCAPE_LAYERS = 3;

/** The words of a text that look like a link or an address. A file name with an ending looks like one too. */
export function* addressesIn(text: string): Generator<string> {
  for (const [word] of text.matchAll(/\S+/g)) if (looksLikeAddress(word)) yield word;
}

/** An address without the punctuation around it. */
export function tokensOfAddress(word: string): string[] {
  const tokens = tokensOf(word);
  const isWord = (token: string): boolean => /[\p{L}\p{N}]/u.test(token);
  return tokens.slice(tokens.findIndex(isWord), tokens.findLastIndex(isWord) + 1);
}

/** Best effort: it knows what browsers and mail readers undo, and no code that only the reader knows. */
function looksLikeAddress(word: string): boolean {
  let layer = word;
  for (let depth = 0; depth <= MAX_ESCAPE_LAYERS; depth++) {
    // Marks go first, since normalising sorts a run of them in quadratic time.
    const seen = layer.replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, "").normalize("NFKC");
    if (ADDRESS.test(seen)) return true;
    layer = seen.replace(ESCAPE, unescaped);
    if (layer === seen) return false;
  }
  return true;
}

function unescaped(escaped: string): string {
  if (escaped.startsWith("%")) return Buffer.from(escaped.replaceAll("%", ""), "hex").toString();
  if (!escaped.startsWith("&#")) return ENTITIES[escaped.toLowerCase()] ?? escaped;
  const point = Number(`0${escaped.replace(/[&#;]/g, "")}`);
  return point <= 0x10ffff ? String.fromCodePoint(point) : "\ufffd";
}
