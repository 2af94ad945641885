import { errnoOf, type RunLine, type RunMessage } from "@boxmaker/bxcore";
import { type AdminClient, AgentClient, type Home } from "@boxmaker/servicekit";
import { withdraw } from "../calls/send.ts";
import { showProgress } from "../terminal/progress.ts";

/** The broker's lines about one run. While the run waits at a gate, Ctrl-C withdraws it. */
export async function* ask(admin: AdminClient, home: Home, message: RunMessage): AsyncGenerator<RunLine> {
  const interrupted = new AbortController();
  const interrupt = (): void => interrupted.abort();
  using progress = showProgress("Starting the sandbox");
  try {
    for await (const line of linesOf(admin, home, message, interrupted.signal)) {
      if (line.type !== "note") progress[Symbol.dispose]();
      process.off("SIGINT", interrupt);
      if (line.type === "reply" && line.reply.outcome === "pending") process.once("SIGINT", interrupt);
      yield line;
    }
  } catch (error) {
    throw interrupted.signal.aborted ? await withdraw(new AgentClient(home.agentSocket), message) : error;
  }
}

/** The broker is mostly up, so it is asked first and started only if it gives no answer. */
async function* linesOf(
  admin: AdminClient,
  home: Home,
  message: RunMessage,
  signal: AbortSignal,
): AsyncGenerator<RunLine> {
  let answered = false;
  try {
    for await (const line of admin.run(message, signal)) {
      answered = true;
      yield line;
    }
  } catch (error) {
    if (answered || errnoOf(error) !== "service_unavailable") throw error;
    await (await import("../services/broker.ts")).ensureBroker(home);
    yield* admin.run(message, signal);
  }
}
