import { type ConversationView, printableLine } from "@boxmaker/bxcore";
import { type Home, LoopClient } from "@boxmaker/servicekit";
import { LOOPD } from "../services/companions.ts";
import { ensureService } from "../services/service.ts";
import { shorten, table } from "../terminal/layout.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { withProgress } from "../terminal/progress.ts";
import { formatState } from "../terminal/state.ts";
import { formatRelative } from "../terminal/time.ts";

const MAX_TITLE_CHARACTERS = 48;

export async function listConversations(home: Home, options: OutputOptions): Promise<void> {
  await ensureService(LOOPD, home);
  const listed = await withProgress("Reading the transcripts", () => new LoopClient(home.loopSocket).list());
  report(options, listed, (views) => {
    if (views.length === 0) return "No conversation yet. bx chat starts one.";
    const errors = views.flatMap(({ error }) => (error ? [printableLine(error.message)] : []));
    const headings = ["session", "status", "label", "turns", "active", "began with"];
    return [table(headings, views.map(rowOf)), ...errors].join("\n");
  });
}

function rowOf({
  session,
  status,
  state,
  turns,
  last_active,
  title = "",
  parent,
}: ConversationView): string[] {
  const about = parent ? `(a child of ${parent})` : shorten(printableLine(title), MAX_TITLE_CHARACTERS);
  const active = last_active ? formatRelative(last_active) : "";
  return [printableLine(session), status, formatState(state), `${turns}`, active, about];
}
