import { HostPattern, spellHost } from "@boxmaker/bxcore";
import { z } from "zod";
import type { Tool } from "./tool.ts";

const MAX_REASON_CHARS = 1000;

const schema = z.strictObject({
  host: HostPattern.refine(
    ({ subdomains, port }) => !subdomains && port !== "*",
    'must be one host, with no "*"',
  )
    .transform(spellHost)
    .describe("Such as docs.example.com or example.com:8443"),
  // The broker's own drafts have none.
  reason: z.string().min(1).max(MAX_REASON_CHARS).optional().describe("Why you need it, for the person"),
});

/** The approval itself opens the host, so there is nothing left to do but say so. */
export const requestAccess: Tool<z.infer<typeof schema>> = {
  description: "Ask the person to let your commands and fetches reach a host, and wait for the answer.",
  schema,
  run: async ({ arguments: { host } }) => ({ content: `The person has opened ${host}. Try again.` }),
};
