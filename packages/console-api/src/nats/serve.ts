import {
  type ErrorReply,
  MachineId,
  messageOf,
  ORDINAL_HEADER,
  PATIENCE_HEADER,
  subjectsOf,
} from "@boxmaker/bxcore";
import type { Msg, NatsConnection } from "@nats-io/transport-node";
import { answer } from "../link/answer.ts";
import { arrivingNow } from "../link/lateness.ts";
import type { World } from "../world.ts";
import { Turns } from "./turns.ts";
import { briefly } from "./wire.ts";

const QUEUE_GROUP = "console";
/** What follows a machine's inbox in a reply subject. The server hangs up on whoever publishes to an overlong one. */
const REPLY_TAIL = /^(\.[\w-]{1,64}){1,4}$/;

const BUSY: ErrorReply = {
  error: { code: "service_unavailable", message: "the console is busy; send this again later" },
};

/** Answers machines until it is disposed of, which waits for the answers under way. */
export async function serveLink(world: World, connection: NatsConnection): Promise<AsyncDisposable> {
  const turns = new Turns();
  const underWay = new Set<Promise<void>>();

  async function replyTo(machine: string, verb: string, message: Msg): Promise<object> {
    const [arrival, began] = [arrivingNow(message.headers?.get(ORDINAL_HEADER)), performance.now()];
    // A machine that has given up has sent again, and answering both is what would keep an overload going.
    const patienceMs = Number(message.headers?.get(PATIENCE_HEADER)) || Number.POSITIVE_INFINITY;
    const reply = await turns.take(machine, message.data.length, async () =>
      performance.now() - began < patienceMs
        ? answer(world, machine, verb, jsonOf(message), arrival)
        : undefined,
    );
    if (reply) world.tally?.message("error" in reply ? "refused" : "answered", performance.now() - began);
    else world.tally?.message("busy");
    return reply ?? BUSY;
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
