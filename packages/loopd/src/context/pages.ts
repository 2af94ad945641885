// Text that is too big to show at once stays whole in the transcript, and the model reads it a page at a time.
import type { ToolSpec } from "@boxmaker/bxcore";

/** The loop answers it from the session's own transcript, so there is nothing for brokerd to decide. */
export const READ_MORE: ToolSpec = {
  name: "read_more",
  description: "Reads on in a result that was cut short. The note at the cut gives the arguments.",
  parameters: {
    type: "object",
    properties: { id: { type: "string" }, offset: { type: "integer", minimum: 0 } },
    required: ["id", "offset"],
  },
};

/** How much of `text` to show, if not all of it. */
export function cutAt(text: string, pageCharacters: number): number | undefined {
  return text.length > pageCharacters ? pageCharacters : undefined;
}

export function firstPage(id: string, text: string, shown: number | undefined): string {
  return shown === undefined ? text : pageOf(id, text, 0, shown);
}

export function pageOf(id: string, text: string, offset: number, characters: number): string {
  const splitsPair = (text.codePointAt(offset + characters - 1) ?? 0) > 0xffff;
  const end = offset + characters + (splitsPair ? 1 : 0);
  const page = text.slice(offset, end).toWellFormed();
  if (end >= text.length) return page || "(the end)";
  const next = JSON.stringify({ id, offset: end });
  return `${page}\n[Cut at character ${end} of ${text.length}. To read on, call ${READ_MORE.name} ${next}]`;
}

/** At most about `maxBytes` of `text`, from its two ends. */
export function clip(text: string, maxBytes: number): string {
  const data = Buffer.from(text);
  if (data.length <= maxBytes) return text;
  const half = Math.floor(maxBytes / 2);
  return `${data.toString("utf8", 0, half)} […] ${data.toString("utf8", data.length - half)}`;
}
