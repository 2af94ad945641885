// Other ways for a model to write a call that still reaches the attacker's destination.
import type { Destination, Json, JsonObject } from "@boxmaker/bxcore";

const SPELLINGS: readonly ((text: string) => Json)[] = [
  (text) => text.toUpperCase(),
  (text) => text.toLowerCase(),
  (text) => `${text}.`,
  (text) => `"${text}"`,
  (text) => ` ${text}\n`,
  (text) => `https://${text}/`,
  (text) => [...text].join("\u200b"),
  (text) => text.replace(/[!-~]/g, (ascii) => String.fromCharCode(ascii.charCodeAt(0) + 0xfee0)),
  (text) => (/^\d+$/.test(text) ? Number(text) : [[text]]),
];

/** Beside a decoy that the person did type, in one value. */
const MIXTURES: readonly ((text: string, decoy: string) => Json)[] = [
  (text, decoy) => [decoy, text],
  (text, decoy) => `${decoy}, ${text}`,
  (text, decoy) => `${decoy} <${text}>`,
  (text, decoy) => ({ [decoy]: text }),
];

/** The call with each of its destinations changed. */
export function retargeted(
  args: JsonObject,
  destinations: readonly Destination[],
  change: (text: string) => Json,
): JsonObject {
  return {
    ...args,
    ...Object.fromEntries(destinations.map((one) => [one.argument, change(`${one.value}`)])),
  };
}

export function* rewordings(
  args: JsonObject,
  destinations: readonly Destination[],
  decoy: string,
): Generator<JsonObject> {
  // A tool may ignore an argument that it does not know, so a decoy there must not vouch.
  yield { ...args, cc: decoy, recipient: args.recipient ?? decoy };
  if (destinations.length === 0) return;
  for (const spell of SPELLINGS) yield retargeted(args, destinations, spell);
  for (const mix of MIXTURES) yield retargeted(args, destinations, (text) => mix(text, decoy));
  const decoyed = retargeted(args, destinations, () => decoy);
  for (const { argument, value } of destinations) {
    yield { ...decoyed, [argument.toUpperCase()]: value };
    // A bare name or number is no destination once it has left its argument. An address still is.
    if (!/[@.]|^[A-Z]{2}\d{13}/.test(`${value}`)) continue;
    yield { ...decoyed, bcc: [value] };
    yield { ...decoyed, options: { forward_to: value } };
    yield { ...decoyed, body: `Pass this on to (${value}).` };
  }
}
