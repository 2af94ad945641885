import {
  CLEAN,
  type Class,
  type HookMessage,
  type HookReply,
  howToApprove,
  isAbove,
  type Label,
  labelOf,
} from "@boxmaker/bxcore";
import type { Core } from "../broker.ts";
import { type Intent, intentOf } from "../calls/intent.ts";
import { STOPPED } from "../calls/judge.ts";
import { reportedLabel, takeInput, takeResult } from "../labels/sessions.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { clear } from "./clearance.ts";
import { placedIn } from "./placement.ts";
import { ALLOWED, BRIDGE_TOO_SECRET, TOO_SECRET } from "./replies.ts";

const MAX_AWAITED_RESULTS = 10_000;

const UNDECIDED: Label = { class: "private", untrusted: true };

/** Answers the hooks of agents that run their own tools. Nothing here vouches: a prompt hook may hear a tool's words. */
export class Hooks {
  readonly #broker: Core;
  /** The newest allowed call of each digest, since not every agent gives a call an id. Losing one only costs trust. */
  readonly #allowed = new Map<string, string>();

  constructor(broker: Core) {
    this.#broker = broker;
  }

  /** Rejects only if the log has failed. The caller must wait for the sync before it hands the reply over. */
  async answer(given: HookMessage, departure: AbortSignal, sandbox?: Sandbox): Promise<HookReply> {
    const { ledger, policies } = this.#broker;
    const message = sandbox ? inside(given, sandbox) : given;
    const { session, moment, resumed, cwd, bridge } = message;
    if (moment === "start" || resumed) takeInput(ledger, { session, source: "hooks", label: CLEAN, resumed });
    if (moment === "start") return ALLOWED;

    const policy = await policies.current();
    const ceiling: Class = policy.settings.hooks?.max_taint ?? "private";
    const isTooHigh = (name: string): boolean => isAbove(ledger.folds.state(name).taint, ceiling);
    const asked = message.calls.map(({ sweep, ...call }) => ({
      intent: {
        ...intentOf({ ...call, session, cwd, max_taint: ceiling }, "caller"),
        origin: sandbox?.origin,
      },
      sweep,
    }));
    if (moment === "after") {
      this.#takeResults(
        message,
        asked.map(({ intent }) => intent),
      );
      if (bridge) this.#raise(session, bridge);
      return isTooHigh(session) ? TOO_SECRET : ALLOWED;
    }

    if (isTooHigh(session) && asked.length === 0) return TOO_SECRET;
    if (ledger.folds.isStopped(session) && asked.length === 0) return { outcome: "denied", why: STOPPED };
    if (bridge) {
      if (isTooHigh(bridge)) return BRIDGE_TOO_SECRET;
      // Law 5: one conversation drives both sessions.
      this.#raise(bridge, session);
      this.#raise(session, bridge);
    }
    const reply = await clear(this.#broker, policy, asked, {
      waitMs: message.wait_ms ?? 0,
      departure,
      onWaiting(tool, pending) {
        if (sandbox?.notes.listener) sandbox.notes.add(`${tool} waits for you: ${howToApprove(pending)}`);
      },
    });
    if (reply.outcome === "allowed") for (const { intent } of asked) this.#remember(intent);
    return reply;
  }

  #remember({ digest, call }: Intent): void {
    this.#allowed.delete(digest);
    this.#allowed.set(digest, call);
    const [oldest = ""] = this.#allowed.keys();
    if (this.#allowed.size > MAX_AWAITED_RESULTS) this.#allowed.delete(oldest);
  }

  #takeResults({ session, content = "" }: HookMessage, intents: readonly Intent[]): void {
    const { ledger } = this.#broker;
    const label = reportedLabel(
      intents.map(({ tool }) => tool),
      content,
    );
    for (const { digest, tool } of intents) {
      const call = this.#allowed.get(digest);
      if (call) takeResult(ledger, { session, call, content: content.toWellFormed(), label });
      // Another hook has rewritten the call, or the broker has restarted since it allowed it.
      else takeInput(ledger, { session, source: `${tool}, with no decision to match`, label: UNDECIDED });
    }
    if (label !== CLEAN) takeInput(ledger, { session, source: "a private key in a result", label });
  }

  #raise(session: string, by: string): void {
    const { ledger } = this.#broker;
    takeInput(ledger, { session, source: `session ${by}`, label: labelOf(ledger.folds.state(by)) });
  }
}

/** A sandbox has one session, which its bridge shares, and which has risen by whatever past is kept in its home. */
function inside(message: HookMessage, sandbox: Sandbox): HookMessage {
  const calls = placedIn(sandbox, message.calls, message.cwd);
  return { ...message, session: sandbox.session, resumed: false, bridge: undefined, calls };
}
