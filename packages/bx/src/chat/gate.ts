import {
  type CallReply,
  errnoOf,
  howToApprove,
  messageOf,
  printableLine,
  type ReviewMessage,
} from "@boxmaker/bxcore";
import type { Home } from "@boxmaker/servicekit";
import { approvalOf, canRemember } from "../approvals/approval.ts";
import { connectAdmin } from "../services/broker.ts";
import { consoleGates, isForConsoleAlone, reviewOf } from "../services/review.ts";
import { paint } from "../terminal/colour.ts";
import { formatRemembered, formatSigned, formatSigners, howToMeetQuorums } from "../terminal/gates.ts";
import { note, print } from "../terminal/output.ts";
import { formatRequest } from "../terminal/request.ts";
import type { Keyboard } from "./keyboard.ts";

const MAX_REASON_CHARACTERS = 2000;

type Answer = Pick<ReviewMessage, "verdict" | "reason" | "remember" | "term">;

export interface GateOptions {
  readonly home: Home;
  /** Absent when no person is known to be at the keys. Then only `bx approve` and `bx deny` answer. */
  readonly keyboard: Keyboard | undefined;
  readonly json: boolean;
  /** Aborts when the request has been decided, replaced or withdrawn. */
  readonly signal: AbortSignal;
  cancelTurn(): void;
}

/** Puts a waiting request to the person. The loop learns the answer from brokerd, never from here. */
export async function putToPerson(request: string, options: GateOptions): Promise<void> {
  const { home, keyboard, json, signal } = options;
  let review_at: CallReply["review_at"];
  const howToAnswer = (): void =>
    note(
      `Waiting for a person. It needs: ${howToApprove({ request, review_at })}   or: bx deny ${request} --reason TEXT`,
    );
  try {
    const view = await (await connectAdmin(home)).request(request);
    signal.throwIfAborted();
    if (consoleGates(view).length > 0) review_at = isForConsoleAlone(view) ? "console" : "both";
    if (json) return howToAnswer();
    print(`\n${formatRequest(view)}\n`);
    for (const line of howToMeetQuorums(view)) print(paint("dim", line));
    if (review_at === "console")
      return note(`Waiting for a reviewer. To refuse it here: bx deny ${request} --reason TEXT`);
    if (!keyboard) return howToAnswer();
    // Signed before the question, so that nobody is asked for a yes that they cannot give. Only a yes sends it.
    const approval = approvalOf(view, home);
    if (approval.signatures?.length) print(`A yes is signed by ${formatSigners(approval.signatures)}.`);
    const offerRemember = canRemember(view, approval);
    if (offerRemember) print(`r allows it, and ${formatRemembered(view)}`);
    if (view.opens)
      print("y opens it for this session, o for one command or run, a for every session until revoked.");
    const answer = await askVerdict(
      keyboard,
      { remember: offerRemember, terms: view.opens !== undefined },
      signal,
    );
    if (!answer) return options.cancelTurn();
    const review = { ...(answer.verdict === "approved" ? approval : reviewOf(view)), ...answer };
    const { status } = await (await connectAdmin(home)).review(review);
    if (status === "waiting") print([...formatSigned(view, review), "Waiting for the others."].join("\n"));
  } catch (error) {
    // Either way the loop is about to say what became of the request.
    if (signal.aborted || errnoOf(error) === "stale_review") return;
    note(printableLine(messageOf(error)));
    howToAnswer();
  }
}

/** Nothing if the person pressed Ctrl-C. */
async function askVerdict(
  keyboard: Keyboard,
  offer: { remember: boolean; terms: boolean },
  signal: AbortSignal,
): Promise<Answer | undefined> {
  const choices = `[y${offer.terms ? "/o/a" : ""}${offer.remember ? "/r" : ""}/N]`;
  const question = offer.terms ? "Open this host?" : "Allow this call?";
  for (;;) {
    await keyboard.quiet(signal);
    const typed = await keyboard.ask(`${paint("yellow", question)} ${choices} `, { signal });
    if ("key" in typed) return typed.key === "ctrl-c" ? undefined : denial("");
    const line = typed.line.trim();
    if (/^y(es)?$/i.test(line)) return { verdict: "approved" };
    if (offer.terms && /^o(nce)?$/i.test(line)) return { verdict: "approved", term: "once" };
    if (offer.terms && /^a(lways)?$/i.test(line)) return { verdict: "approved", term: "always" };
    if (offer.remember && /^r(emember)?$/i.test(line)) return { verdict: "approved", remember: true };
    if (line === "") return denial("");
    const no = /^no?(?:[\s,:]+(.*))?$/is.exec(line);
    if (no?.[1]) return denial(no[1]);
    if (no) return askReason(keyboard, signal);
    print(paint("dim", "Type y to allow it, or n and a reason for the agent."));
  }
}

async function askReason(keyboard: Keyboard, signal: AbortSignal): Promise<Answer | undefined> {
  const typed = await keyboard.ask("Reason for the agent (optional): ", { signal });
  if ("line" in typed) return denial(typed.line);
  return typed.key === "ctrl-c" ? undefined : denial("");
}

function denial(reason: string): Answer {
  return { verdict: "denied", reason: reason.trim().slice(0, MAX_REASON_CHARACTERS) || undefined };
}
