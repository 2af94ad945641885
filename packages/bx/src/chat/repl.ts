import { paint } from "../terminal/colour.ts";
import { print, reportFailure } from "../terminal/output.ts";
import { type Chat, Conversation } from "./conversation.ts";
import type { Keyboard } from "./keyboard.ts";
import { stoppable } from "./stop-signals.ts";

const HELP = "Ctrl-C cancels a turn. /new starts a clean session. /exit or Ctrl-D leaves.";

/** Takes turn after turn until the person leaves. */
export async function converse(chat: Chat, keyboard: Keyboard, first: Conversation): Promise<void> {
  const history: string[] = [];
  let conversation = first;
  print(paint("dim", HELP));
  for (;;) {
    print("");
    const typed = await keyboard.ask(paint("bold", "> "), { history });
    const line = "line" in typed ? typed.line.trim() : { "ctrl-c": "/help", "ctrl-d": "/exit" }[typed.key];
    if (line === "/exit" || line === "/quit") return;
    if (line === "/new") {
      conversation = new Conversation(chat);
      print(paint("dim", "A clean session: the model remembers nothing from before."));
    } else if (/^\/\w*$/.test(line)) print(paint("dim", HELP));
    else if (line !== "") {
      const stoppedBy = await stoppable(async (stop) => {
        // A turn that could not start, as with broken settings, is no reason to leave.
        await conversation.say({ text: line }, stop).catch((error) => reportFailure({}, error));
        return stop.signal.reason;
      });
      if (stoppedBy !== undefined && stoppedBy !== "SIGINT") return;
    }
  }
}
