import { BoxError, errnoOf, messageOf, printableLine, printableText, type TurnEnd } from "@boxmaker/bxcore";
import { type Endpoint, resolveEndpoint } from "@boxmaker/loopd";
import { locateHome } from "@boxmaker/servicekit";
import { EXIT, type ExitCode, usageError } from "../exit.ts";
import { paint } from "../terminal/colour.ts";
import { note, print } from "../terminal/output.ts";
import type { ChatOptions } from "./command.ts";
import { type Chat, Conversation } from "./conversation.ts";
import { Keyboard } from "./keyboard.ts";
import { listConversations } from "./list.ts";
import { LoopLink } from "./loop-link.ts";
import { readPiped } from "./piped-input.ts";
import { converse } from "./repl.ts";
import { stoppable } from "./stop-signals.ts";

export async function runChat(prompt: string | undefined, options: ChatOptions): Promise<void> {
  const { url, model, api, json = false } = options;
  const home = locateHome();
  if (options.list) {
    if (prompt !== undefined) throw usageError("--list takes no prompt");
    return listConversations(home, options);
  }
  const limits = {
    max_steps: limitOf("--max-steps", options.maxSteps),
    max_tokens: limitOf("--max-tokens", options.maxTokens),
  };
  const keyboard = process.stdin.isTTY && process.stdout.isTTY && !json ? new Keyboard() : undefined;
  const chat: Chat = { home, link: new LoopLink(home), keyboard, json, model: { url, model, api }, limits };
  try {
    process.exitCode = await talk(chat, prompt, options);
  } catch (error) {
    if (json || errnoOf(error) !== "model_not_configured") throw error;
    // Failures are otherwise shown on one line, and this one holds a sample to paste.
    note(`${paint("red", "bx:", process.stderr)} ${printableText(messageOf(error))}`);
    process.exitCode = EXIT.failed;
  } finally {
    keyboard?.close();
  }
}

async function talk(chat: Chat, prompt: string | undefined, options: ChatOptions): Promise<ExitCode> {
  const conversation = new Conversation(chat, options.session);
  const keyboard = prompt === undefined ? chat.keyboard : undefined;
  const last = await conversation.lastTurn();
  // Missing settings are reported before any wait for input. An earlier turn can be shown without them.
  if (!last) await resolveEndpoint(chat.home, chat.model);
  const late = new AbortController();
  const piped = await readPiped(options.stdin || (prompt === undefined && !last), () => late.abort());
  const words = { text: prompt?.trim() ? prompt : undefined, piped };
  const hasWords = words.text !== undefined || piped !== undefined;

  if (last && (last.underWay || !hasWords)) {
    const end = await stoppable((stop) => conversation.attach(last, stop));
    if (late.signal.aborted) throw lateInput();
    if (!end || (!keyboard && (!hasWords || needsThePerson(end)))) return exitCodeOf(end, conversation);
  }
  if (keyboard) {
    print(bannerOf(await resolveEndpoint(chat.home, chat.model)));
    await converse(chat, keyboard, conversation);
    return EXIT.done;
  }
  if (!hasWords)
    throw usageError('there is nothing to ask; give a prompt, as in bx chat "What is in this folder?"');
  const end = await stoppable((stop) => {
    // The model is at work without the material that the prompt is about, so this is as good as Ctrl-C.
    late.signal.addEventListener("abort", () => stop.abort("SIGINT"));
    return conversation.say(words, stop);
  });
  if (late.signal.aborted) throw lateInput();
  return exitCodeOf(end, conversation);
}

function lateInput(): BoxError {
  return new BoxError(
    "cancelled",
    "standard input came too late for the model to see it; run again with --stdin",
  );
}

/** A prompt that was written before such an end must not be taken for the answer to it. */
function needsThePerson({ code }: TurnEnd): boolean {
  return code === "cancelled" || code === "outcome_unknown";
}

function bannerOf({ model, url, maxTaint }: Endpoint): string {
  return `${paint("bold", printableLine(model))} at ${url}, which may see up to ${maxTaint} data`;
}

function limitOf(flag: string, given: string | undefined): number | undefined {
  if (given === undefined) return undefined;
  if (!/^[1-9]\d{0,14}$/.test(given)) throw usageError(`${flag} must be a whole number, 1 or more`);
  return Number(given);
}

function exitCodeOf(end: TurnEnd | undefined, { session }: Conversation): ExitCode {
  if (end?.code === "outcome_unknown") note(`To answer: bx chat --session ${session} "WHAT YOU FOUND"`);
  if (end && end.code === undefined) return EXIT.done;
  return end?.code === "taint_too_high" ? EXIT.denied : EXIT.failed;
}
