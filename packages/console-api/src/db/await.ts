import { setTimeout as sleep } from "node:timers/promises";
import { BoxError, errnoOf, messageOf } from "@boxmaker/bxcore";
import type { Log } from "@boxmaker/servicekit/service";
import { connectDatabase } from "./connect.ts";

const RETRY_MS = 500;
const QUERY_SECONDS = 60;
/** The network's codes, the driver's, and Postgres's own for starting up, shutting down and being full. */
const NOT_UP =
  /^(E(CONNREFUSED|CONNRESET|NOTFOUND|AI_AGAIN|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOENT|PIPE)|CONNECT(ION)?_\w+|57P0[123]|53300)$/;

/** Waits for a Postgres that is not up yet. What waiting cannot mend, such as a wrong password, is thrown. */
export async function awaitDatabase(
  url: string,
  ca: string | undefined,
  log: Log,
  signalled?: AbortSignal,
): ReturnType<typeof connectDatabase> {
  let said: string | undefined;
  while (!signalled?.aborted) {
    try {
      return await connectDatabase(url, ca, QUERY_SECONDS);
    } catch (error) {
      if (!(error instanceof BoxError && NOT_UP.test(errnoOf(error.cause) ?? ""))) throw error;
      if (error.message !== said) log.warn({ cause: messageOf(error) }, "waiting for Postgres");
      said = error.message;
    }
    await sleep(RETRY_MS);
  }
  throw new BoxError("cancelled", "stopped while waiting for Postgres");
}
