import { setImmediate } from "node:timers/promises";
import type { ConversationView, SendMessage } from "@boxmaker/bxcore";
import { SUSPENDED } from "../loop/world.ts";
import { resolveEndpoint } from "../model/endpoint.ts";
import { isAtRest, sessionsIn } from "../transcript/folder.ts";
import { Conversation } from "./conversation.ts";
import type { Host } from "./live-turn.ts";
import { viewOnDisk } from "./view.ts";

/** A conversation with no turn under way leaves memory within two of these. */
const IDLE_SWEEP_MS = 60_000;

/** The conversations in memory. The disk holds all that matters of an idle one. */
export class Conversations implements AsyncDisposable {
  readonly #host: Host;
  readonly #held = new Map<string, { conversation: Conversation; used: boolean }>();
  readonly #sweeper = setInterval(() => this.#sweep(), IDLE_SWEEP_MS).unref();
  #stopping = false;

  constructor(host: Host) {
    this.#host = host;
  }

  get running(): number {
    return [...this.#held.values()].filter(({ conversation }) => conversation.running).length;
  }

  /** Goes on with every turn that a stop or a crash cut short. */
  resumeAll(): void {
    const { home, log } = this.#host;
    for (const session of sessionsIn(home.sessions)) {
      try {
        if (!isAtRest(home.sessions, session)) this.open(session);
      } catch (err) {
        log.error({ session, err }, "a session cannot be resumed");
      }
    }
  }

  /** Use the result before any `await`. Throws `transcript_damaged`. */
  open(session: string): Conversation {
    if (this.#stopping) throw SUSPENDED;
    const conversation = this.#inMemory(session) ?? new Conversation(this.#host, session);
    this.#held.set(session, { conversation, used: true });
    conversation.resume();
    return conversation;
  }

  async send(session: string, message: SendMessage): Promise<void> {
    // A repeat must succeed even if the settings have broken since the first.
    if (this.open(session).knows(message.id)) return this.open(session).sendAgain(message);
    const endpoint = await resolveEndpoint(this.#host.home, message.model);
    return this.open(session).send(message, endpoint);
  }

  async list(): Promise<ConversationView[]> {
    const views: ConversationView[] = [];
    for (const session of sessionsIn(this.#host.home.sessions)) {
      views.push(this.#inMemory(session)?.view() ?? viewOnDisk(this.#host.home.sessions, session));
      // Reading every transcript must not hold up the turns that are running.
      await setImmediate();
    }
    return views.sort((one, other) => (other.last_active ?? "").localeCompare(one.last_active ?? ""));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#stopping = true;
    clearInterval(this.#sweeper);
    await Promise.all([...this.#held.values()].map(({ conversation }) => conversation.suspend()));
  }

  #inMemory(session: string): Conversation | undefined {
    const held = this.#held.get(session)?.conversation;
    return held?.stale ? undefined : held;
  }

  #sweep(): void {
    for (const [session, held] of this.#held) {
      if (!held.used && !held.conversation.running) this.#held.delete(session);
      held.used = held.conversation.running;
    }
  }
}
