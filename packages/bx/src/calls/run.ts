import { canonicalTool, MEMORY_TOOLS, printableJson } from "@boxmaker/bxcore";
import { locateHome } from "@boxmaker/servicekit";
import { exitCodeOf } from "../exit.ts";
import { print } from "../terminal/output.ts";
import { readArguments } from "./arguments.ts";
import { newCallId } from "./call-id.ts";
import type { Invocation } from "./options.ts";
import { formatReply } from "./reply.ts";
import { sendCall } from "./send.ts";
import { checkedSilence } from "./silence.ts";

export async function runCall(invocation: Invocation): Promise<void> {
  const { verb, session, tool, argumentText, id = newCallId(), wait = false, timeout, json } = invocation;
  const silenceMs = checkedSilence(timeout === undefined ? undefined : Number(timeout) * 1000, "--timeout");
  const message = { session, id, tool, argumentsJson: await readArguments(argumentText), cwd: process.cwd() };
  const home = locateHome();
  if (verb === "call" && MEMORY_TOOLS.some((name) => name === canonicalTool(tool))) {
    await (await import("../memory/start.ts")).startMemorydIfDown(home);
  }
  const reply = await sendCall(home, verb, message, { wait, silenceMs });
  process.exitCode = exitCodeOf(reply);
  print(json ? printableJson(reply) : formatReply(reply, invocation));
}
