import { text } from "node:stream/consumers";
import {
  describeIssues,
  errnoOf,
  messageOf,
  printableLine,
  printableText,
  SessionName,
} from "@boxmaker/bxcore";
import { connectModel, DEFAULT_MAX_STEPS, type Endpoint, type TurnEnd } from "@boxmaker/loopd";
import { locateHome } from "@boxmaker/servicekit";
import { EXIT, type ExitCode, usageError } from "../exit.ts";
import { ensureBroker } from "../services/broker.ts";
import { paint } from "../terminal/colour.ts";
import { note, print } from "../terminal/output.ts";
import type { ChatOptions } from "./command.ts";
import { type Chat, Conversation } from "./conversation.ts";
import { resolveEndpoint } from "./endpoint.ts";
import { Keyboard } from "./keyboard.ts";
import { converse } from "./repl.ts";
import { stoppable } from "./stop-signals.ts";
import { localWorld } from "./world.ts";

export async function runChat(given: string | undefined, options: ChatOptions): Promise<void> {
  const { session, json = false } = options;
  const maxSteps = checkOptions(options);
  const home = locateHome();
  let endpoint: Endpoint;
  try {
    endpoint = await resolveEndpoint(home, options, process.env);
  } catch (error) {
    if (json || errnoOf(error) !== "model_not_configured") throw error;
    // Failures are otherwise shown on one line, and this one holds a sample to paste.
    note(`${paint("red", "bx:", process.stderr)} ${printableText(messageOf(error))}`);
    process.exitCode = EXIT.failed;
    return;
  }

  const attended = process.stdin.isTTY && process.stdout.isTTY && !json;
  const prompt = given ?? (process.stdin.isTTY ? undefined : await text(process.stdin));
  if (prompt === undefined ? !attended : prompt.trim() === "") {
    throw usageError('there is nothing to ask; give a prompt, as in bx chat "What is in this folder?"');
  }

  const [model] = await Promise.all([connectModel(endpoint), ensureBroker(home)]);
  const world = localWorld(home, model);
  if ((await world.broker.tools()).length === 0) {
    note("No grant allows a tool, so the model can only talk. Run bx init, or bx policy check.");
  }
  const keyboard = attended ? new Keyboard() : undefined;
  const chat: Chat = { home, world, keyboard, maxSteps, json };
  try {
    if (prompt !== undefined) {
      process.exitCode = exitCodeOf(
        await stoppable((stop) => new Conversation(chat, session).say(prompt, stop)),
      );
    } else if (keyboard) {
      const where = `at ${model.url}, which may see up to ${model.maxTaint} data`;
      print(`${paint("bold", printableLine(endpoint.model))} ${where}`);
      await converse(chat, keyboard, session);
    }
  } finally {
    keyboard?.close();
  }
}

/** Returns the step limit. */
function checkOptions({ session, maxSteps }: ChatOptions): number {
  const wrongName = SessionName.optional().safeParse(session).error;
  if (wrongName) throw usageError(`--session ${describeIssues(wrongName)}`);
  if (maxSteps === undefined) return DEFAULT_MAX_STEPS;
  if (!/^[1-9]\d*$/.test(maxSteps)) throw usageError("--max-steps must be a whole number, 1 or more");
  return Number(maxSteps);
}

function exitCodeOf({ code }: TurnEnd): ExitCode {
  if (code === undefined) return EXIT.done;
  return code === "taint_too_high" ? EXIT.denied : EXIT.failed;
}
