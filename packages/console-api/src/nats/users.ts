// What each NATS user may do. The server enforces it.
import { subjectsOf } from "@boxmaker/bxcore";
import { createUser, encodeUser, fmtCreds } from "@nats-io/jwt";
import type { TeamKeys } from "./keys.ts";

const MAX_MACHINE_SUBSCRIPTIONS = 16;

/** Among the console's instances. */
export const ANNOUNCEMENTS = "bx.console.changed";

/** The user's key is kept nowhere but in what this returns. */
export async function machineCredentials({ account }: TeamKeys, machine: string): Promise<string> {
  const { say, wake, inbox } = subjectsOf(machine);
  const user = createUser();
  const token = await encodeUser(machine, user, account, {
    pub: { allow: [say("*")] },
    sub: { allow: [wake, `${inbox}.>`] },
    subs: MAX_MACHINE_SUBSCRIPTIONS,
  });
  return Buffer.from(fmtCreds(token, user)).toString();
}

export async function consoleCredentials({ account, consoleUser }: TeamKeys): Promise<Uint8Array> {
  const { say, wake, inbox } = subjectsOf("*");
  const token = await encodeUser("console", consoleUser, account, {
    pub: { allow: [wake, `${inbox}.>`, ANNOUNCEMENTS] },
    sub: { allow: [say("*"), ANNOUNCEMENTS] },
  });
  return fmtCreds(token, consoleUser);
}
