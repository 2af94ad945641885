// OAuth's device flow (RFC 8628): the person signs in at the console's page, and this terminal gets a token.
import { setTimeout as sleep } from "node:timers/promises";
import { BoxError, messageOf, printableLine } from "@boxmaker/bxcore";
import { z } from "zod";
import { stoppable } from "../chat/stop-signals.ts";
import { paint } from "../terminal/colour.ts";
import { note } from "../terminal/output.ts";
import { type ConsoleAccess, post, replyOf } from "./console-client.ts";

const CLIENT = { client_id: "bx" };
const GRANT_TYPE = "urn:ietf:params:oauth:grant-type:device_code";
const SLOW_DOWN_MS = 5000;
const MIN_POLL_MS = 250;

const DeviceCode = z.object({
  device_code: z.string(),
  user_code: z.string(),
  verification_uri_complete: z.string(),
  expires_in: z.number(),
  interval: z.number().max(600),
});
const Token = z.object({ access_token: z.string().regex(/^[\x21-\x7e]+$/) });
const Refusal = z.object({ error: z.string() });

async function askForToken(access: ConsoleAccess): Promise<string> {
  const code = replyOf(await post(access, "/auth/device/code", CLIENT), DeviceCode);
  note(`Open ${printableLine(code.verification_uri_complete)}`);
  note(`Sign in, and confirm the code ${paint("bold", printableLine(code.user_code), process.stderr)}`);
  const claim = { ...CLIENT, grant_type: GRANT_TYPE, device_code: code.device_code };
  const deadlineMs = Date.now() + code.expires_in * 1000;
  let pollMs = Math.max(MIN_POLL_MS, code.interval * 1000);
  while (Date.now() < deadlineMs) {
    await sleep(pollMs, undefined, { signal: access.signal });
    const answer = await post(access, "/auth/device/token", claim);
    const refusal = Refusal.safeParse(answer.body).data?.error;
    if (refusal === "expired_token") break;
    if (refusal === "access_denied")
      throw new BoxError(
        "sign_in_required",
        "the code was refused at the console; run this again for a new one",
      );
    if (refusal === "slow_down" || answer.status === 429) pollMs += SLOW_DOWN_MS;
    else if (refusal !== "authorization_pending") return replyOf(answer, Token).access_token;
  }
  throw new BoxError("sign_in_required", "nobody confirmed the code in time; run this again for a new one");
}

async function signOut(access: ConsoleAccess): Promise<void> {
  try {
    replyOf(await post(access, "/auth/sign-out", {}), z.object({}));
  } catch (error) {
    // The work is done, and the token is nowhere but in this process.
    note(`The sign-in could not be ended, and lasts until it expires: ${printableLine(messageOf(error))}`);
  }
}

/** Signs a person in for one piece of work. The token is never stored, and is signed out however the work ends. */
export function whileSignedIn<Result>(
  origin: string,
  work: (access: ConsoleAccess) => Promise<Result>,
): Promise<Result> {
  return stoppable(async ({ signal }) => {
    const token = await askForToken({ origin, signal }).catch((error) => {
      throw signal.aborted ? new BoxError("cancelled", "interrupted; nothing was changed") : error;
    });
    try {
      return await work({ origin, token });
    } finally {
      await signOut({ origin, token });
    }
  });
}
