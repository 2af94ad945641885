import {
  Batch,
  BoxError,
  ConfirmMessage,
  describeIssues,
  type ErrorReply,
  type LinkExchanges,
  type LinkVerb,
  messageOf,
  PROTOCOL_VERSION,
  SyncMessage,
} from "@boxmaker/bxcore";
import { z } from "zod";
import { driverErrorOf } from "../db/connect.ts";
import type { World } from "../world.ts";
import { storeBatch } from "./batch.ts";
import { confirm } from "./confirm.ts";
import { type Arrival, arrivingNow } from "./lateness.ts";
import { sync } from "./sync.ts";

type Reply = LinkExchanges[LinkVerb]["reply"];

const Envelope = z.object({ protocol: z.int() });

/**
 * Answers what a machine said. The transport vouches for `machine`; nothing in `message` is trusted. Whatever the
 * reply reports is committed. It never throws.
 */
export async function answer(
  world: World,
  machine: string,
  verb: string,
  message: unknown,
  arrival: Arrival = arrivingNow(),
): Promise<Reply | ErrorReply> {
  try {
    const { protocol } = checked(Envelope, message);
    if (protocol !== PROTOCOL_VERSION) {
      const older = protocol < PROTOCOL_VERSION ? "this machine" : "the console";
      throw new BoxError(
        "protocol_mismatch",
        `this machine speaks protocol ${protocol} and the console speaks ${PROTOCOL_VERSION}; upgrade Boxmaker on ${older}`,
      );
    }
    if (verb === "sync") return await sync(world, machine, checked(SyncMessage, message), arrival);
    if (verb === "batch") return await storeBatch(world, machine, checked(Batch, message));
    if (verb === "confirm") return await confirm(world, machine, checked(ConfirmMessage, message));
    throw new BoxError("invalid_request", "the console answers only sync, batch and confirm");
  } catch (error) {
    if (error instanceof BoxError) return { error: { code: error.code, message: error.message } };
    world.log.error({ machine, verb, cause: messageOf(driverErrorOf(error)) }, "could not answer a machine");
    return {
      error: {
        code: "service_unavailable",
        message: "the console cannot use its database; send this again later",
      },
    };
  }
}

function checked<Message>(schema: z.ZodType<Message>, message: unknown): Message {
  const { data, error } = schema.safeParse(message);
  if (error)
    throw new BoxError("invalid_request", `the console cannot read this message: ${describeIssues(error)}`);
  return data;
}
