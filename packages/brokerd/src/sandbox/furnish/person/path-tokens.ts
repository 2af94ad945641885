// Some registries take their key as a part of the path.

/** What a sandbox is given in a key's place. */
export const STAND_IN = "boxmaker-stand-in";

const MIN_TOKEN_CHARS = 16;
/** Shorter ones, and UUIDs, are mostly the public names of accounts. */
const LONG_HEX = /^[\da-f]{40,}$/i;
/** Words seldom go from one kind of character to another, except from a capital to the rest. */
const TURN = /[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[a-zA-Z])/g;
const MIN_TURNS_A_CHAR = 0.25;

/** The registry stays, so that a package manager fails there and does not try a public one for a private name. */
export function withoutPathTokens(url: string): string {
  return url
    .split("/")
    .map((part, at) => (at > 2 && looksRandom(part) ? STAND_IN : part))
    .join("/");
}

function looksRandom(part: string): boolean {
  if (LONG_HEX.test(part)) return true;
  if (part.length < MIN_TOKEN_CHARS || !/^[\w-]+$/.test(part) || !/[a-z]/.test(part) || !/[A-Z]/.test(part))
    return false;
  return (part.match(TURN)?.length ?? 0) >= part.length * MIN_TURNS_A_CHAR;
}
