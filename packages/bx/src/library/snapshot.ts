import { BoxError, MAX_ARGUMENT_DEPTH, printableLine } from "@boxmaker/bxcore";

const MAX_SHOWN_PATH_CHARS = 120;

/**
 * The arguments as JSON text, with each member read once. `JSON.stringify` would quietly change or drop
 * what this refuses, and the broker would decide another call than the one meant.
 */
export function snapshotOf(args: unknown): string {
  if (typeof args !== "object" || args === null || Array.isArray(args))
    throw new BoxError("invalid_arguments", "the arguments must be one object, such as { amount: 12 }");
  return spell(args, [], []);
}

function spell(value: unknown, path: string[], holders: object[]): string {
  if (value === null || typeof value === "string" || typeof value === "boolean") return JSON.stringify(value);
  if (typeof value === "number") {
    if (Object.is(value, -0)) throw unfit(path, "is -0");
    if (!Number.isFinite(value)) throw unfit(path, `is ${value}`);
    return `${value}`;
  }
  if (typeof value !== "object")
    throw unfit(path, value === undefined ? "is undefined" : `is a ${typeof value}`);
  if (holders.includes(value)) throw unfit(path, "holds itself");
  if (holders.length >= MAX_ARGUMENT_DEPTH)
    throw unfit(path, `nests deeper than ${MAX_ARGUMENT_DEPTH} levels`);
  if (
    Object.getOwnPropertySymbols(value).some((key) => Object.prototype.propertyIsEnumerable.call(value, key))
  )
    throw unfit(path, "has a symbol for a key");

  const member = (key: string, inner: unknown): string => {
    path.push(key);
    holders.push(value);
    const text = spell(inner, path, holders);
    path.pop();
    holders.pop();
    return text;
  };
  if (Array.isArray(value)) {
    if (Object.keys(value).length !== value.length)
      throw unfit(path, "is a list with holes or named members");
    return `[${Array.from(value, (inner, at) => member(`${at}`, inner)).join(",")}]`;
  }
  if (!isPlain(value)) throw unfit(path, `is an instance of ${value.constructor?.name || "a class"}`);
  // An optional member that is `undefined` reads the same once it is left out.
  const given = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return `{${given.map(([key, inner]) => `${JSON.stringify(key)}:${member(key, inner)}`).join(",")}}`;
}

/** Test runners have an `Object` of their own, so prototypes are not compared. */
function isPlain(value: object): boolean {
  const prototype: object | null = Object.getPrototypeOf(value);
  return (
    prototype === null || (Object.getPrototypeOf(prototype) === null && Object.keys(prototype).length === 0)
  );
}

function unfit(path: string[], what: string): BoxError {
  const where = printableLine(["arguments", ...path].join(".").slice(0, MAX_SHOWN_PATH_CHARS));
  const fix = "give only text, finite numbers, booleans, null, lists and plain objects";
  return new BoxError("invalid_arguments", `${where} ${what}, which JSON cannot carry; ${fix}`);
}
