import { GrantsFile, MAX_REVISION_BYTES, type Problem, TeamGrantsFile } from "@boxmaker/bxcore";
import { measureOf } from "@boxmaker/gatereason";
import { locate, parseToml } from "@boxmaker/servicekit";
import { storableText } from "../db/storable.ts";
import type { World } from "../world.ts";

const FILE = "revision";
/** A signed revision is JSON inside JSON, where a quote takes four bytes, and it must fit one message. */
const MAX_QUOTED_BYTES = 2 * MAX_REVISION_BYTES;

/** The text as it would be published, without a byte-order mark or CRLF, and what is wrong with it. */
export async function checkRevision(
  world: World,
  given: string,
): Promise<{ text: string; problems: Problem[] }> {
  const { text, problems } = await readRevision(world, given);
  return { text, problems };
}

/** As `checkRevision`, with what the text says if it can be read. */
export async function readRevision(
  { local }: World,
  given: string,
): Promise<{ text: string; problems: Problem[]; file?: GrantsFile | undefined }> {
  const text = given.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  const quoted = JSON.stringify(JSON.stringify(text));
  if (Buffer.byteLength(text) > MAX_REVISION_BYTES || Buffer.byteLength(quoted) > MAX_QUOTED_BYTES) {
    const message = `is too large (the limit is ${MAX_REVISION_BYTES / 1024} KiB, and less if it is mostly quotes); join grants or drop comments`;
    return { text, problems: [{ file: FILE, message }] };
  }
  const line = text.split("\n").findIndex((one) => storableText(one) !== one) + 1;
  if (line > 0)
    return {
      text,
      problems: [{ file: FILE, line, message: "is not UTF-8 text; save it again with the encoding UTF-8" }],
    };
  const { problems = [], value } = await parseToml(FILE, text, local ? GrantsFile : TeamGrantsFile);
  if (!value) return { text, problems };
  return { text, problems: await (local ? local.problemsWith(text) : capProblems(text, value)), file: value };
}

/** Every machine would refuse a revision with one of these. */
async function capProblems(text: string, file: GrantsFile): Promise<Problem[]> {
  const issues = file.cap
    .map(measureOf)
    .flatMap((found, at) => ("path" in found ? [{ ...found, path: ["cap", at, ...found.path] }] : []));
  return issues.length > 0 ? locate(FILE, text, issues) : [];
}
