import {
  BatchReply,
  BoxError,
  ErrorReply,
  type LinkExchanges,
  type LinkVerb,
  messageOf,
  PROTOCOL_VERSION,
  SyncReply,
} from "@boxmaker/bxcore";
import { z } from "zod";
import type { ConsoleLink } from "./world.ts";

const REPLIES: { [Verb in LinkVerb]: z.ZodType<LinkExchanges[Verb]["reply"]> } = {
  sync: SyncReply,
  batch: BatchReply,
  confirm: z.object({}),
};

/** Throws `machine_revoked`, `protocol_mismatch` or, for every other failure, `console_unreachable`. */
export async function ask<Verb extends LinkVerb>(
  link: ConsoleLink,
  verb: Verb,
  content: Omit<LinkExchanges[Verb]["message"], "protocol">,
): Promise<LinkExchanges[Verb]["reply"]> {
  const message = { protocol: PROTOCOL_VERSION, ...content } as LinkExchanges[Verb]["message"];
  const answer = await link.ask(verb, message).catch((error: unknown) => {
    throw unreachable(messageOf(error));
  });
  const error = ErrorReply.safeParse(answer).data?.error;
  if (error?.code === "machine_revoked") throw revoked();
  if (error?.code === "protocol_mismatch") throw mismatch(error.message);
  if (error) throw unreachable(`it answered ${error.code}: ${error.message}`);
  const reply = REPLIES[verb].safeParse(answer);
  if (!reply.success) throw mismatch(`its answer to ${verb} cannot be read`);
  return reply.data;
}

export function revoked(): BoxError {
  return new BoxError(
    "machine_revoked",
    "the console has revoked this machine, so the team's grants allow nothing here; see docs/runbook.md#machine-revoked",
  );
}

export function unreachable(why: string): BoxError {
  return new BoxError(
    "console_unreachable",
    `the console is unreachable (${why}); see docs/runbook.md#console-unreachable`,
  );
}

function mismatch(why: string): BoxError {
  return new BoxError(
    "protocol_mismatch",
    `the console runs another version (${why}); see docs/runbook.md#protocol-mismatch`,
  );
}
