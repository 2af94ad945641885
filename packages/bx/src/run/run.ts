// Whatever this file imports is paid for at each start of a sandbox.
import { writeFile } from "node:fs/promises";
import { BoxError } from "@boxmaker/bxcore";
import { AdminClient, locateHome } from "@boxmaker/servicekit";
import { newCallId } from "../calls/call-id.ts";
import { exitCodeOf } from "../exit.ts";
import { note } from "../terminal/output.ts";
import { ask } from "./ask.ts";
import { attend, BROKER_GONE } from "./attend.ts";
import { startDirect } from "./direct.ts";
import { formatNote } from "./notes.ts";
import type { RunInvocation } from "./options.ts";
import { formatRefusal } from "./refusal.ts";
import { startRelayed } from "./relayed.ts";
import { shellWords } from "./shell-words.ts";

const SESSION_SUFFIX_CHARACTERS = 8;

export async function runInSandbox({ session, publish, argv }: RunInvocation): Promise<void> {
  const relayed = process.platform === "linux";
  if (!relayed && publish.some(({ host, inside }) => host !== inside))
    throw new BoxError("invalid_request", "here a sandbox shares this machine's ports; use --publish PORT");
  using ports =
    relayed && publish.length > 0 ? await (await import("./publish.ts")).openPorts(publish) : undefined;
  const id = newCallId();
  const home = locateHome();
  const admin = new AdminClient(home.adminSocket);
  const name = session ?? `run-${id.slice(-SESSION_SUFFIX_CHARACTERS)}`;
  const lines = ask(admin, home, {
    session: name,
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
        const words = /(^|\/)claude$/.test(argv[0] ?? "")
          ? (await import("../hooks/under-run.ts")).claudeWithHooks(argv, home)
          : argv;
        const program = relayed ? startRelayed(line.launch, words, ports) : startDirect(line.launch, words);
        // A broker that does not hear of the end learns its time from the stamp, at its next start.
        const end = (): Promise<unknown> =>
          Promise.all([writeFile(line.stamp, ""), admin.endSandbox(line.sandbox, true)]);
        const { code, asked } = await attend(program, lines, end);
        if (asked && session === undefined)
          note(
            formatNote({ text: `a host that is opened for this session holds for bx run --session ${name}` }),
          );
        process.exitCode = code;
        return;
      }
    }
    throw new BoxError("service_unavailable", BROKER_GONE);
  } finally {
    admin.close();
  }
}
