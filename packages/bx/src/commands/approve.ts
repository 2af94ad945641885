import {
  printableLine,
  type RequestView,
  type ReviewMessage,
  type ReviewReply,
  Term,
} from "@boxmaker/bxcore";
import { locateHome } from "@boxmaker/servicekit";
import { type Command, Option } from "commander";
import { approvalOf, canRemember, type SigningOptions } from "../approvals/approval.ts";
import { readReview } from "../approvals/carried.ts";
import { withSignatures } from "../approvals/standing.ts";
import { EXIT, usageError } from "../exit.ts";
import { connectAdmin } from "../services/broker.ts";
import { DEFAULT_TERM, formatOpening } from "../terminal/access.ts";
import { paint } from "../terminal/colour.ts";
import { formatConsoleGates, formatRemembered, formatSigned } from "../terminal/gates.ts";
import { type OutputOptions, report } from "../terminal/output.ts";
import { formatRequest } from "../terminal/request.ts";
import { dataCommand } from "./data-command.ts";
import { requestId, withSigningOptions } from "./review-options.ts";

interface ApproveOptions extends OutputOptions, SigningOptions {
  readonly signed?: string;
  readonly remember?: boolean;
  readonly for?: Term;
}

export function addApprove(program: Command): void {
  const signed = new Option("--signed <file>", "hand in a review from bx key sign");
  withSigningOptions(dataCommand(program, "approve", "let a waiting call go on, once, or open a host"))
    .argument("<id>", "the request, from bx requests", requestId)
    .option("--remember", "also vouch for its destinations, for this tool and the rest of the session")
    .addOption(
      new Option("--for <term>", `how long a host stays open (default: ${DEFAULT_TERM})`).choices(
        Term.options,
      ),
    )
    .addOption(signed.conflicts(["as", "key", "gate", "remember", "for"]))
    .action(approve);
}

async function approve(id: string, options: ApproveOptions): Promise<void> {
  const { signed, remember, for: term } = options;
  const home = locateHome();
  const admin = await connectAdmin(home);
  const view = await admin.request(id);
  const review =
    signed === undefined
      ? { ...approvalOf(view, home, options), remember, term }
      : await readReview(signed, view);
  if (term && view.opens === undefined)
    throw usageError(`request ${id} is for one call and opens no host; leave out --for`);
  if (remember && !canRemember(view, review)) {
    const cause =
      view.destinations.length > 0
        ? "this yes is not at the taint gate"
        : `request ${id} has no destination that could be vouched for`;
    throw usageError(`${cause}; leave out --remember`);
  }
  const reply = await admin.review(review);
  if (reply.status === "denied") process.exitCode = EXIT.denied;
  const { quorums } = withSignatures(view, review.signatures);
  report(options, { ...reply, quorums, reviewed: view }, () => formatApproval(view, review, reply));
}

function formatApproval(view: RequestView, review: ReviewMessage, reply: ReviewReply): string {
  const { term = DEFAULT_TERM } = review;
  const passed = reply.status === "started" || reply.status === "granted";
  return [
    `${formatRequest(view, undefined, term)}\n`,
    ...formatSigned(view, review),
    view.opens && passed
      ? `${paint("green", "Opened")} ${formatOpening(view.opens, term, view.session)}. bx grants lists what is open.`
      : formatStatus(reply),
    ...(reply.status === "waiting"
      ? formatConsoleGates({ ...view, ...withSignatures(view, review.signatures) })
      : []),
    ...(review.remember && reply.status !== "denied"
      ? [`Once this call is allowed, ${formatRemembered(view)}`]
      : []),
  ].join("\n");
}

function formatStatus({ status, reason, call, request }: ReviewReply): string {
  const approved = paint("green", "Approved.");
  const why = `bx why ${printableLine(call)}`;
  switch (status) {
    case "started":
      return `${approved} The broker runs it now; ${why} shows how it ends.`;
    case "granted":
      return `${approved} Its caller may now run it, once.`;
    case "waiting":
      return `Your yes is on the record, and the call ${paint("yellow", "still waits")}; see bx requests ${printableLine(request)}`;
    case "denied":
      return `It was decided again and ${paint("red", "denied")} (${reason}); see ${why}`;
  }
}
