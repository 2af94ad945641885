import { MAX_WORDS_CHARS } from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import { note } from "../terminal/output.ts";
import { connectAdmin } from "./broker.ts";

/** Tells the broker what the person typed, which can vouch for a destination. Never give it anything else. */
export async function sendWords(home: Home, session: string, typed: string): Promise<{ kept: boolean }> {
  const text = withinLimit(typed);
  const admin = await connectAdmin(home);
  const reply = await admin.words({ session, text }).finally(() => admin.close());
  if (reply.kept && text !== typed) note(`Only the first ${text.length} characters can vouch.`);
  return reply;
}

/** A cut inside a word would vouch for what nobody typed, such as example.co for example.com. */
function withinLimit(text: string): string {
  if (text.length <= MAX_WORDS_CHARS) return text;
  let end = MAX_WORDS_CHARS;
  while (end > 0 && !/\s/.test(text.charAt(end))) end--;
  return text.slice(0, end);
}
