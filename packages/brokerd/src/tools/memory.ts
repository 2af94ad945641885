import {
  type BareNote,
  MAX_QUERY_CHARS,
  MAX_RECALLED_NOTES,
  NoteText,
  type Recalled,
} from "@boxmaker/bxcore";
import { z } from "zod";
import { askMemory } from "./memory-link.ts";
import { counted, withNotes } from "./text/notes.ts";
import type { Tool } from "./tool.ts";

const DEFAULT_RECALLED_NOTES = 5;
/** Everything that some reader takes for the end of a line. */
const LINE_END = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/g;

export const remember: Tool<{ text: string }> = {
  description: "Store a note that later sessions can find with recall. It keeps this session's label.",
  schema: z.strictObject({ text: NoteText.describe("One fact, in words that make sense on their own") }),
  async run({ arguments: { text }, author, home }) {
    const origin = { session: author.session, call: author.call, raised_by: [...author.raisedBy] };
    const { id } = await askMemory(home, "remember", { text, label: author.label, origin });
    return { content: `remembered as note ${id}` };
  },
};

const RecallArgs = z.strictObject({
  query: z.string().max(MAX_QUERY_CHARS).describe("Words or a question, in any language"),
  limit: z
    .int()
    .min(1)
    .max(MAX_RECALLED_NOTES)
    .optional()
    .describe(`The most notes to return; ${DEFAULT_RECALLED_NOTES} by default`),
  trusted_only: z
    .boolean()
    .optional()
    .describe("Leave out untrusted notes, so that this session stays trusted"),
});

export const recall: Tool<z.infer<typeof RecallArgs>> = {
  description: "Search stored notes, best match first. This session takes the labels of the notes returned.",
  schema: RecallArgs,
  async run({ arguments: { query, limit = DEFAULT_RECALLED_NOTES, trusted_only = false }, author, home }) {
    const found = await askMemory(home, "recall", { query, limit, trusted_only, reader: author.label.class });
    return { content: withNotes(found.notes.map(quoted).join("\n"), remarksOn(found)), label: found.label };
  },
};

export const identityAdd: Tool<{ text: string }> = {
  description:
    "Add a lasting instruction or fact to memory.md, which is in every later system prompt. " +
    "Denied once this session has read untrusted content.",
  schema: z.strictObject({ text: NoteText.describe("What to add, as Markdown") }),
  async run({ arguments: { text }, author, home }) {
    await askMemory(home, "identity_add", { text, label: author.label });
    return { content: "added to memory.md" };
  },
};

/** Every line of a note is behind a mark, so that none can pass as a heading or a remark of ours. */
function quoted({ id, created, label, text }: BareNote): string {
  const heading = `note ${id}, ${created.slice(0, 10)}, ${label.class}, ${label.untrusted ? "untrusted" : "trusted"}`;
  return `[${heading}]\n> ${text.replace(LINE_END, "\n> ")}`;
}

function remarksOn({ notes, cut, left_out }: Recalled): (string | false)[] {
  return [
    notes.length === 0 && `no ${left_out === undefined ? "" : "trusted "}note matches`,
    left_out !== undefined && left_out > 0 && `${counted(left_out, "matching untrusted note")} left out`,
    cut && "the query is long, and only its first words were used",
  ];
}
