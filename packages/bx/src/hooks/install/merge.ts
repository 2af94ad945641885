// Edits the text and not its parse, so that comments, layout and long numbers stay as they are.
import { isDeepStrictEqual } from "node:util";
import { BoxError, type Json, type JsonObject } from "@boxmaker/bxcore";
// The main entry is UMD, which cannot be bundled.
import {
  applyEdits,
  type JSONPath,
  modify,
  type ParseError,
  parse,
  printParseErrorCode,
} from "jsonc-parser/lib/esm/main.js";
import { isObject } from "../event.ts";
import { isOurCommand } from "./entries.ts";

type Hooks = Record<string, Json[]>;

export interface SettingsText {
  readonly file: string;
  readonly text: string;
  readonly comments: boolean;
}

/** Throws `config_invalid` for anything that could not be edited without loss. */
export function readSettings({ file, text, comments }: SettingsText): JsonObject & { hooks?: Hooks } {
  const refuse = (why: string): BoxError =>
    new BoxError("config_invalid", `${file} ${why}, so it was left as it is; mend it and try again`);
  const errors: ParseError[] = [];
  const value: Json = parse(text, errors, { disallowComments: !comments });
  const [error] = errors;
  if (error) {
    const line = text.slice(0, error.offset).split("\n").length;
    throw refuse(`is not valid JSON (${printParseErrorCode(error.error)} on line ${line})`);
  }
  if (!isObject(value)) throw refuse("does not hold a JSON object");
  if (
    value.hooks !== undefined &&
    !(isObject(value.hooks) && Object.values(value.hooks).every(Array.isArray))
  )
    throw refuse('has a "hooks" that is not an object of lists');
  return value as JsonObject;
}

/** The text with exactly these as our hooks. With none, ours are gone. */
export function withEntries(settings: SettingsText, entries: Record<string, JsonObject>): string {
  let { text } = settings;
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = {
    insertSpaces: indent[0] === " ",
    tabSize: indent[0] === " " ? indent.length : 4,
  };
  const hooks = (): Hooks => readSettings({ ...settings, text }).hooks ?? {};
  const set = (path: JSONPath, value: Json | undefined): void => {
    text = applyEdits(text, modify(text, path, value, { formattingOptions }));
  };
  for (const event of new Set([...Object.keys(hooks()), ...Object.keys(entries)])) {
    const groups = hooks()[event] ?? [];
    const wanted = entries[event];
    const kept = groups.findIndex((group) => isDeepStrictEqual(JSON.parse(JSON.stringify(group)), wanted));
    if (wanted && kept < 0) set(["hooks", event, -1], wanted);
    for (const [at, group] of [...groups.entries()].reverse()) {
      const all = at !== kept && isObject(group) && Array.isArray(group.hooks) ? group.hooks : [];
      const ours = all.flatMap((hook, index) => (isObject(hook) && isOurCommand(hook.command) ? index : []));
      if (ours.length === 0) continue;
      if (ours.length < all.length)
        for (const index of ours.reverse()) set(["hooks", event, at, "hooks", index], undefined);
      else if (hooks()[event]?.length !== 1) set(["hooks", event, at], undefined);
      else set(Object.keys(hooks()).length > 1 ? ["hooks", event] : ["hooks"], undefined);
    }
  }
  const result = hooks();
  if (Object.keys(entries).some((event) => !result[event]))
    throw new BoxError("config_invalid", `${settings.file} gives "hooks" twice; remove one and try again`);
  return text;
}
