import { z } from "zod";
import { CLASSES } from "../label.ts";
import { expecting, FormatVersion, table, word } from "./written.ts";

const endpoint = {
  url: z
    .string(expecting('the base URL of the API, such as url = "http://127.0.0.1:8080/v1"'))
    .trim()
    .refine(
      (text) => /^https?:$/.test(URL.parse(text)?.protocol ?? ""),
      "must start with http:// or https://",
    )
    .refine((text) => {
      const url = URL.parse(text);
      return !url?.username && !url?.password;
    }, "holds a user name or password; put the key in a file and name it in secret_file"),
  model: z.string(expecting('the name of the model in quotes, such as model = "qwen3"')).min(1, "is empty"),
  temperature: z.number(expecting("a number such as 0.6, without quotes")).min(0).max(2).optional(),
  /** Holds the API key. Absolute, under `~/`, or relative to Boxmaker's home. */
  secret_file: z.string(expecting("a path in quotes")).min(1, "is empty").optional(),
};

export const ConsultSettings = table(endpoint, "[consult]");
export type ConsultSettings = z.infer<typeof ConsultSettings>;

function wholeNumber(least: number): z.ZodOptional<z.ZodInt> {
  return z.int(expecting("a whole number, without quotes")).min(least, `must be ${least} or more`).optional();
}

export const ModelSettings = table(
  {
    ...endpoint,
    api: word(["openai", "anthropic"]).optional(),
    /** The highest class of session that may talk to it. Default: secret on loopback, private elsewhere. */
    max_taint: word(CLASSES).optional(),
    /** The variable in `bx chat`'s environment that holds the API key, if no `secret_file` does. */
    secret_env: z
      .string(expecting("the name of a variable in quotes"))
      .regex(/^[A-Z_][A-Z0-9_]*$/, "must be the name of a variable, such as MODEL_KEY, and not the key")
      .optional(),
    context_tokens: wholeNumber(256),
    /** What one turn may spend, its children included. */
    max_steps: wholeNumber(1),
    max_tokens: wholeNumber(1),
    /** How often one failed request is sent again. */
    max_retries: wholeNumber(0),
  },
  "[model]",
);
export type ModelSettings = z.infer<typeof ModelSettings>;

/** `brokerd.toml`. */
export const Settings = table(
  { version: FormatVersion, consult: ConsultSettings.optional(), model: ModelSettings.optional() },
  "[consult]",
);
export type Settings = z.infer<typeof Settings>;
