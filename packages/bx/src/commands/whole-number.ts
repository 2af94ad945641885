import { usageError } from "../exit.ts";

/** Reads the value of `--option`. */
export function wholeNumber(
  option: string,
  most: number = Number.MAX_SAFE_INTEGER,
): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
    const fix = /^\d+$/.test(text) ? "give a smaller one" : "give a whole number, such as 20";
    throw usageError(`--${option} cannot be "${text}"; ${fix}`);
  };
}
