// A spool file is a line with the SHA-256 of the rest, and then JSON.
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { BoxError } from "@boxmaker/bxcore";
import { z } from "zod";

const SPOOL_FORMAT = 1;
const HASH_CHARS = 64;

const Envelope = z.object({ format: z.int(), team: z.unknown(), content: z.unknown() });

export function seal(team: string, content: unknown): Buffer {
  const json = JSON.stringify({ format: SPOOL_FORMAT, team, content });
  return Buffer.from(`${hash("sha256", json)}\n${json}`);
}

function envelopeIn(file: string): z.infer<typeof Envelope> | undefined {
  try {
    const text = readFileSync(file, "utf8");
    const json = text.slice(HASH_CHARS + 1);
    return hash("sha256", json) === text.slice(0, HASH_CHARS) ? Envelope.parse(JSON.parse(json)) : undefined;
  } catch {
    // A file that cannot be read is as good as damaged: the log is asked instead.
    return undefined;
  }
}

/** Throws for a whole file in another format, which must not be thrown away as damaged. */
export function unseal<Content>(
  file: string,
  team: string,
  schema: z.ZodType<Content>,
): { content: Content } | { unfit: string } {
  const envelope = envelopeIn(file);
  if (envelope && envelope.format !== SPOOL_FORMAT) {
    const why = `${file} has format ${envelope.format}, and this version reads ${SPOOL_FORMAT}`;
    throw new BoxError("home_unusable", `${why}; see docs/runbook.md#spool-unusable`);
  }
  if (envelope && envelope.team !== team) return { unfit: "was meant for another console" };
  const parsed = schema.safeParse(envelope?.content);
  return parsed.success ? { content: parsed.data } : { unfit: "is damaged" };
}
