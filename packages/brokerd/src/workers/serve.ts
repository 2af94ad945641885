import type { MessagePort } from "node:worker_threads";
import { BoxError, messageOf } from "@boxmaker/bxcore";
import type { FromThread, ToThread } from "./messages.ts";

/** `ask` puts a question to whoever started the job. A job has one question open at a time. */
type Job = (input: never, ask: never) => unknown;

/** The thread's side of the pool, which sends it one job at a time. */
export function serveJobs(port: MessagePort, jobs: Record<string, () => Promise<Job>>): void {
  const send = (message: FromThread): void => port.postMessage(message);
  let answered: ((answer: unknown) => void) | undefined;

  function ask(question: unknown): Promise<unknown> {
    send({ type: "question", question });
    return new Promise((resolve) => {
      answered = resolve;
    });
  }

  async function run(name: string, input: unknown): Promise<void> {
    try {
      const job = await jobs[name]?.();
      if (!job) throw new Error(`there is no job named ${name}`);
      const output = await job(input as never, ask as never);
      port.postMessage({ type: "done", output } satisfies FromThread, buffersIn(output));
    } catch (error) {
      const code = error instanceof BoxError ? error.code : "internal_error";
      send({ type: "failed", code, message: messageOf(error) });
    }
  }

  port.on("message", (message: ToThread) =>
    message.type === "job" ? run(message.job, message.input) : answered?.(message.answer),
  );
}

/** A large result is handed over, since copying it would hold up the main thread. */
function buffersIn(output: unknown): ArrayBuffer[] {
  const content = typeof output === "object" && output !== null && "content" in output && output.content;
  const whole = content instanceof Uint8Array && content.byteLength === content.buffer.byteLength;
  return whole ? [content.buffer as ArrayBuffer] : [];
}
