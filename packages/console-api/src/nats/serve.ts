import { type ErrorCode, type ErrorReply, MachineId, messageOf, subjectsOf } from "@boxmaker/bxcore";
import type { Msg, NatsConnection } from "@nats-io/transport-node";
import pLimit from "p-limit";
import { answer } from "../link/answer.ts";
import type { World } from "../world.ts";
import { briefly } from "./wire.ts";

const QUEUE_GROUP = "console";
/** Fewer than the database's connections, so that people's requests always find one. */
const MAX_ANSWERING = 6;
/** A forwarder sends one message at a time. More are its retries, and must not crowd out other machines. */
const MAX_HELD_PER_MACHINE = 4;
const MAX_HELD_BYTES = 64 * 2 ** 20;
/** What follows a machine's inbox in a reply subject. The server hangs up on whoever publishes to an overlong one. */
const REPLY_TAIL = /^(\.[\w-]{1,64}){1,4}$/;

const refusal = (code: ErrorCode, message: string): ErrorReply => ({ error: { code, message } });

/** Answers machines until it is disposed of, which waits for the answers under way. */
export async function serveLink(world: World, connection: NatsConnection): Promise<AsyncDisposable> {
  const limit = pLimit(MAX_ANSWERING);
  const underWay = new Set<Promise<void>>();
  const heldOf = new Map<string, number>();
  let heldBytes = 0;

  function hold(machine: string, message: Msg, step: 1 | -1): void {
    const held = (heldOf.get(machine) ?? 0) + step;
    if (held === 0) heldOf.delete(machine);
    else heldOf.set(machine, held);
    heldBytes += step * message.data.length;
  }

  async function replyTo(machine: string, verb: string, message: Msg): Promise<object> {
    if ((heldOf.get(machine) ?? 0) >= MAX_HELD_PER_MACHINE || heldBytes >= MAX_HELD_BYTES) {
      world.tally?.message("busy");
      return refusal("service_unavailable", "the console is busy; send this again later");
    }
    const heard = new Date();
    hold(machine, message, 1);
    try {
      const reply = await limit(() => answer(world, machine, verb, jsonOf(message), heard));
      world.tally?.message("error" in reply ? "refused" : "answered", Date.now() - heard.getTime());
      return reply;
    } finally {
      hold(machine, message, -1);
    }
  }

  function take(message: Msg): void {
    const [, , machine = "", verb = ""] = message.subject.split(".");
    const { inbox } = subjectsOf(machine);
    const { reply = "" } = message;
    // NATS lets a sender name any reply subject, and the console may publish to every machine's.
    if (
      !MachineId.safeParse(machine).success ||
      !reply.startsWith(inbox) ||
      !REPLY_TAIL.test(reply.slice(inbox.length))
    ) {
      world.log.warn({ machine }, "dropped a message whose reply subject is not in its sender's inbox");
      return;
    }
    const work = replyTo(machine, verb, message)
      .then((content) => void message.respond(JSON.stringify(content)))
      .catch((error: unknown) => world.log.warn({ machine, cause: messageOf(error) }, "could not reply"))
      .finally(() => underWay.delete(work));
    underWay.add(work);
  }

  const subscription = connection.subscribe(subjectsOf("*").say("*"), {
    queue: QUEUE_GROUP,
    callback(error, message) {
      if (error) world.log.error({ cause: error.message }, "NATS refused the console's subscription");
      else take(message);
    },
  });
  await briefly(connection.flush());

  return {
    async [Symbol.asyncDispose]() {
      await briefly(subscription.drain());
      await Promise.all(underWay);
    },
  };
}

function jsonOf(message: Msg): unknown {
  try {
    return message.json();
  } catch {
    // `answer` refuses it, as it does anything else that is no message.
    return undefined;
  }
}
