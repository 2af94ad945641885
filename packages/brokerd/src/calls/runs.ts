import {
  BoxError,
  type DecisionEvent,
  isBuiltin,
  join,
  type Label,
  labelOf,
  messageOf,
  type ResultEvent,
} from "@boxmaker/bxcore";

import { labelWritten } from "../labels/files.ts";
import { Reading } from "../labels/reading.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { runMcpCall } from "../mcp/run-call.ts";
import { labelWithin, leadsToConsole, mayDial } from "../policy/reach.ts";
import { TOOLS } from "../tools/catalog.ts";
import type { Cleared, ToolOutcome, ToolResult } from "../tools/tool.ts";
import { recordDecision, sourceOf } from "./decision-record.ts";
import type { World } from "./dispatcher.ts";
import type { Intent } from "./intent.ts";
import { AT_A_CONSOLE, type Permitted, refuse } from "./judge.ts";

const MAX_REDIRECTS = 10;

/** Where a call stands. `result` is absent on an allowed call of the broker's if its outcome is not known. */
export interface Standing {
  readonly decision: DecisionEvent;
  readonly result?: ResultEvent | undefined;
  readonly content?: string | undefined;
}

/** A run ends with a standing, or hands the call on to be decided again. */
export type RunEnd = Standing | { readonly redirected: Intent };

/** Runs one allowed call and records what came of it. Rejects only if the tool was never started. */
export async function runCall(
  { ledger, home, shells, servers, progress }: World,
  permitted: Permitted,
  decision: DecisionEvent,
  signal: AbortSignal,
): Promise<RunEnd> {
  const { intent, question, policy, decision: permit } = permitted;
  using reading = new Reading(ledger, question.call, labelOf(permitted.state));
  let ledToConsole = false;
  const cleared = await ledger.clear(decision, {
    arguments: question.call.arguments,
    label: permit.label,
    author: {
      session: intent.session,
      call: intent.call,
      label: labelOf(permitted.state),
      raisedBy: [...(ledger.folds.sessions.get(intent.session)?.raised_by ?? [])],
    },
    home,
    settings: policy.settings,
    signal,
    labelOf: (path) => labelWithin(question, permit, path, reading.labelOf(path)),
    mayDial(address) {
      ledToConsole ||= leadsToConsole(question, address);
      return mayDial(question, address);
    },
    inSandbox: (limitMs) => shells.exec(permitted, limitMs, signal),
  });
  let outcome = await attempt(cleared, () =>
    isBuiltin(intent.tool)
      ? TOOLS[intent.tool].run(cleared)
      : runMcpCall(servers, intent.tool, cleared, progress.sinkFor(intent, permit.label)),
  );
  if ("redirect" in outcome) {
    const hop = (intent.hop ?? 0) + 1;
    const args = { ...cleared.arguments, url: outcome.redirect };
    if (hop <= MAX_REDIRECTS)
      return { redirected: { ...intent, arguments: args, hop, carried: permit.label } };
    outcome = { failure: "too_many_redirects", content: `gave up after ${MAX_REDIRECTS} redirects` };
  }
  try {
    if ("refused" in outcome) {
      const refusal = ledToConsole
        ? refuse(permitted, "protected_path", AT_A_CONSOLE)
        : refuse(permitted, outcome.refused, outcome.detail);
      return { decision: recordDecision(ledger, refusal) };
    }
    // A person may have trusted the file while this write was on its way.
    labelWritten(ledger, permitted);
    return await finish(ledger, decision, outcome, join(permit.label, reading.overlapping()));
  } catch {
    // The tool has run, but the log has failed and has stopped the broker. No content may leave now.
    return { decision };
  }
}

async function attempt(cleared: Cleared, run: () => Promise<ToolOutcome>): Promise<ToolOutcome> {
  try {
    cleared.signal.throwIfAborted();
    return await run();
  } catch (error) {
    if (cleared.signal.aborted) return { failure: "cancelled", content: "the call was cancelled" };
    return { failure: error instanceof BoxError ? error.code : "internal_error", content: messageOf(error) };
  }
}

async function finish(
  ledger: Ledger,
  decision: DecisionEvent,
  outcome: ToolResult,
  label: Label,
): Promise<Standing> {
  const content = outcome.content.toWellFormed();
  const result = ledger.recordResult(
    decision,
    content,
    join(label, outcome.label ?? label),
    outcome.failure,
    outcome.mcp,
  );
  ledger.raise(decision, result.label, sourceOf(decision));
  ledger.results.put(result, content);
  await ledger.synced();
  return { decision, result, content };
}
