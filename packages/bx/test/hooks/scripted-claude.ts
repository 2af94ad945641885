import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** The package's install script would only copy this. */
export const CLAUDE = createRequire(
  createRequire(import.meta.url).resolve("@anthropic-ai/claude-code/package.json"),
).resolve(`@anthropic-ai/claude-code-${process.platform}-${process.arch}/claude`);

export const QUIET = { ANTHROPIC_API_KEY: "none", CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1" };

const TOOLS = "Read,Write,Edit,Grep,Bash,Agent";

/** Claude Code's own prompts are all answered, so that whatever is blocked is our doing. */
export const asking = (prompt, ...more) => ["-p", prompt, "--tools", TOOLS, "--allowedTools", TOOLS, ...more];

function stream(response, block, delta) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const id = `msg_${crypto.randomUUID()}`;
  response.setHeader("content-type", "text/event-stream");
  for (const event of [
    {
      type: "message_start",
      message: { id, type: "message", role: "assistant", model: "m", content: [], usage },
    },
    { type: "content_block_start", index: 0, content_block: block },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: block.type === "text" ? "end_turn" : "tool_use" }, usage },
    { type: "message_stop" },
  ])
    response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  response.end();
}

/**
 * A model on loopback and on a Unix socket. `model.script` is a generator that yields `[tool, input]`, or nothing to
 * end the turn, and is given each result as text.
 */
export async function scriptedModel(place) {
  const model = { script: undefined, heard: "", socket: join(place.root, "model.sock"), port: 0 };
  async function answer(request, response) {
    const body = await text(request);
    model.heard += body;
    const { messages, tools } = body ? JSON.parse(body) : {};
    const results = messages?.flatMap(({ content }) => content).filter(({ type }) => type === "tool_result");
    const step = tools?.length && (await model.script?.next(JSON.stringify(results.at(-1)?.content)));
    const [name, input] = step?.value ?? [];
    if (!name) return stream(response, { type: "text", text: "" }, { type: "text_delta", text: "done" });
    const block = { type: "tool_use", id: `toolu_${crypto.randomUUID()}`, name, input: {} };
    stream(response, block, { type: "input_json_delta", partial_json: JSON.stringify(input) });
  }
  const servers = [createServer(answer).listen(0, "127.0.0.1"), createServer(answer).listen(model.socket)];
  await Promise.all(servers.map((server) => once(server, "listening")));
  onTestFinished(() => {
    for (const server of servers) server.close().closeAllConnections();
  });
  model.port = servers[0].address().port;
  return model;
}

/** Claude Code with every file in reach, in a network that holds nothing but the model. */
export function runClaude(place, model, args) {
  const relay = 'socat TCP-LISTEN:8080,bind=127.0.0.1,fork "UNIX-CONNECT:$0" & exec "$@"';
  const apart = "--dev-bind / / --unshare-net --unshare-pid --proc /proc --die-with-parent".split(" ");
  const env = { ...place.env, ...QUIET, TMPDIR: place.root, ANTHROPIC_BASE_URL: "http://127.0.0.1:8080" };
  return new Promise((resolve) => {
    const child = execFile(
      "bwrap",
      [...apart, "sh", "-c", relay, model.socket, CLAUDE, ...args],
      { cwd: place.workspace, env },
      (_error, stdout, stderr) => resolve(stdout + stderr),
    );
    child.stdin.end();
    onTestFinished(() => void child.kill("SIGKILL"));
  });
}
