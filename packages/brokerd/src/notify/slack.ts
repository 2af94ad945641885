import { printableLine } from "@boxmaker/bxcore";
import type { Notice, Status } from "./notice.ts";

const MAX_REASON_LINES = 10;

const HEADLINES: Record<Status, string> = {
  waiting: "needs approval",
  approved: "was approved",
  denied: "was denied",
  withdrawn: "was withdrawn",
  replaced: "was replaced, since what it would allow has changed",
  expired: "has expired",
};

/** Where a scheme, an emoji, a host name, a mention, a channel or a Markdown link would be recognised. */
const TRIGGERS = /:(?=[^\s\d])|\.(?=\p{L})|[@#](?=\S)|\](?=\()/gu;
const ZERO_WIDTH_SPACE = "\u200b";

/**
 * Slack's own markup needs `<`, `>` and `&`. Its servers also find bare links, and receivers that only
 * imitate it ignore its switches, so whatever they would recognise is broken up.
 */
function inert(line: string): string {
  return printableLine(line)
    .replace(TRIGGERS, `$&${ZERO_WIDTH_SPACE}`)
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}

function whatItNeeds({ request, gates, quorums, separate, expires, reasons }: Notice["data"]): string[] {
  const unshown = reasons.length - MAX_REASON_LINES;
  return [
    `Gates: ${gates.join(", ")}${separate ? " (nobody counts on both)" : ""}`,
    ...quorums.map(({ gate, need, of }) => `The ${gate} gate needs ${need} of ${of.join(", ")}`),
    ...reasons.slice(0, MAX_REASON_LINES).map(({ text }) => `Why: ${text}`),
    ...(unshown > 0 ? [`Why: and ${unshown} more`] : []),
    `Deadline: ${expires}`,
    `To see the call: bx why ${request}`,
  ];
}

/** The body for a Slack incoming webhook. */
export function slackMessage({ data }: Notice): object {
  const { request, status, code, tool, session } = data;
  const lines = [
    `Boxmaker: request ${request} ${HEADLINES[status]}${code ? ` (${code})` : ""}`,
    `Tool: ${tool}, in session ${session}`,
    ...(status === "waiting" ? whatItNeeds(data) : []),
  ];
  const text = lines.map(inert).join("\n");
  return { text, mrkdwn: false, parse: "none", link_names: false, unfurl_links: false, unfurl_media: false };
}
