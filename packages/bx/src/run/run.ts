// Whatever this file imports is paid for at each start of a sandbox.
import { BoxError, errnoOf, type RunLine, type RunMessage } from "@boxmaker/bxcore";
import { AdminClient, type Home, locateHome } from "@boxmaker/servicekit";
import { newCallId } from "../calls/call-id.ts";
import { EXIT, exitCodeOf } from "../exit.ts";
import { note } from "../terminal/output.ts";
import { startDirect } from "./direct.ts";
import { formatNote } from "./notes.ts";
import type { RunInvocation } from "./options.ts";
import type { Program } from "./program.ts";
import { formatRefusal } from "./refusal.ts";
import { startRelayed } from "./relayed.ts";
import { shellWords } from "./shell-words.ts";

const SESSION_SUFFIX_CHARACTERS = 8;
const BROKER_GONE =
  "the broker has gone, and nothing runs without it; see docs/runbook.md#service-unavailable";

export async function runInSandbox({ session, publish, argv }: RunInvocation): Promise<void> {
  const relayed = process.platform === "linux";
  if (!relayed && publish.some(({ host, inside }) => host !== inside))
    throw new BoxError("invalid_request", "here a sandbox shares this machine's ports; use --publish PORT");
  using ports =
    relayed && publish.length > 0 ? await (await import("./publish.ts")).openPorts(publish) : undefined;
  const id = newCallId();
  const home = locateHome();
  const admin = new AdminClient(home.adminSocket);
  const lines = ask(admin, home, {
    session: session ?? `run-${id.slice(-SESSION_SUFFIX_CHARACTERS)}`,
    id,
    command: shellWords(argv),
    cwd: process.cwd(),
    env: process.env as Record<string, string>,
    publish: publish.map(({ host }) => host),
    pid: process.pid,
  });
  try {
    for await (const line of lines) {
      if (line.type === "failed") throw new BoxError(line.error.code, line.error.message);
      if (line.type === "ended") throw new BoxError("cancelled", `the run was ended: ${line.why}`);
      if (line.type === "note") note(formatNote(line));
      if (line.type === "reply") {
        note(formatRefusal(line.reply));
        if (line.reply.outcome === "pending") continue;
        process.exitCode = exitCodeOf(line.reply);
        return;
      }
      if (line.type === "ready") {
        const program = relayed ? startRelayed(line.launch, argv, ports) : startDirect(line.launch, argv);
        process.exitCode = await attend(program, lines, () => admin.endSandbox(line.sandbox));
        return;
      }
    }
    throw new BoxError("service_unavailable", BROKER_GONE);
  } finally {
    admin.close();
  }
}

/** The broker is mostly up, so it is asked first and started only if it gives no answer. */
async function* ask(admin: AdminClient, home: Home, message: RunMessage): AsyncGenerator<RunLine> {
  let answered = false;
  try {
    for await (const line of admin.run(message)) {
      answered = true;
      yield line;
    }
  } catch (error) {
    if (answered || errnoOf(error) !== "service_unavailable") throw error;
    await (await import("../services/broker.ts")).ensureBroker(home);
    yield* admin.run(message);
  }
}

/** Passes notes on until both the program and its sandbox have ended. Resolves to bx's exit code. */
async function attend(
  program: Program,
  lines: AsyncIterable<RunLine>,
  end: () => Promise<unknown>,
): Promise<number> {
  let running = true;
  let cutShort = false;
  let tell = program.tell;
  const ended = program.ended.finally(() => {
    running = false;
    tell = (late) => note(formatNote(late));
    // If this fails, the sandbox has ended already or the broker has gone, and the lines say which.
    return end().catch(() => {});
  });
  const followed = follow(lines, (one) => tell(one)).then((why) => {
    cutShort = running;
    if (running) program.kill();
    return why;
  });
  const [code, why] = await Promise.all([ended, followed]);
  if (cutShort || why)
    note(
      formatNote({ text: cutShort ? `the program was killed: ${why ?? "its sandbox was ended"}` : `${why}` }),
    );
  return cutShort ? EXIT.failed : code;
}

/** Resolves at the sandbox's end, to the broker's reason for it. */
async function follow(lines: AsyncIterable<RunLine>, tell: Program["tell"]): Promise<string | undefined> {
  try {
    for await (const line of lines) {
      if (line.type === "note") tell(line);
      if (line.type === "ended") return line.why;
      if (line.type === "failed") return line.error.message;
    }
  } catch {
    // However the reply broke off, it means the same.
  }
  return BROKER_GONE;
}
