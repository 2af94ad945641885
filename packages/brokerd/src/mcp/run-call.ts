import { addAbortListener } from "node:events";
import {
  BoxError,
  CLEAN,
  type JsonObject,
  join,
  type Label,
  type Progress,
  splitMcpTool,
} from "@boxmaker/bxcore";
import { throwIfCancelled } from "../tools/deadline.ts";
import type { Cleared, ToolOutcome, ToolResult } from "../tools/tool.ts";
import { isMcpMethod } from "./catalog.ts";
import { contentLabel } from "./content-label.ts";
import { jsonWithout } from "./link/keys.ts";
import { type Running, type Server, unavailable } from "./server.ts";
import { type Servers, serverOf } from "./servers.ts";
import { vet } from "./vet.ts";

const DEFAULT_TIMEOUT_MS = 60_000;
const MAX_RESULT_BYTES = 4 * 1024 * 1024;
const MAX_WORDS_CHARS = 4000;

/** Takes a server's progress, with the label that it has of its own. */
export type ProgressSink = (progress: Progress, label: Label) => void;

/** Sends one cleared call to its server, at most once. */
export async function runMcpCall(
  servers: Servers,
  tool: string,
  call: Cleared,
  onProgress: ProgressSink | undefined,
): Promise<ToolOutcome> {
  const settings = serverOf(call.settings, tool);
  const name = splitMcpTool(tool)?.name;
  if (!settings || name === undefined) throw new Error(`${tool} is no server's tool`);
  using loan = servers.borrow(settings);
  const running = await unlessCancelled(loan.server.ready(), call.signal);
  try {
    await vet(running.catalog, name, call.arguments, running.link.schemaFault)?.(call.signal);
  } catch (error) {
    if (error instanceof BoxError && (error.code === "tool_withheld" || error.code === "invalid_arguments"))
      return { refused: error.code, detail: error.message };
    throw error;
  }
  const { enclosure } = running.link;
  await enclosure?.tell(call.author.label, `session ${call.author.session}`);
  throwIfCancelled(call.signal);
  const result = await send(loan.server, running, name, call, onProgress);
  return enclosure ? { ...result, label: join(result.label ?? CLEAN, await enclosure.label()) } : result;
}

async function send(
  server: Server,
  { link, catalog }: Running,
  name: string,
  { arguments: args, signal }: Cleared,
  onProgress: ProgressSink | undefined,
): Promise<ToolResult> {
  const clip = (text: string): string => (link.keys?.hide(text) ?? text).slice(0, MAX_WORDS_CHARS);
  let told: Promise<void> | undefined;
  function onprogress({ progress, total, message }: Progress): void {
    told = Promise.resolve(told).then(async () =>
      onProgress?.(
        { progress, total, message: message && clip(message) },
        join(contentLabel(message), (await link.enclosure?.label()) ?? CLEAN),
      ),
    );
  }
  const definition = isMcpMethod(name) ? undefined : catalog.definition("tool", name);
  const timeout = server.settings.timeout ?? DEFAULT_TIMEOUT_MS;
  let result: JsonObject;
  try {
    result = await link.ask(name, args, definition, { signal, timeout, ...(onProgress && { onprogress }) });
  } catch (error) {
    if (signal.aborted)
      return { failure: "cancelled", content: "the server was told to stop, and may have acted already" };
    const { code, message } = error as BoxError;
    if (code !== "tool_failed") server.check(link);
    const content = code === "server_unavailable" ? unavailable(server.settings.name).message : clip(message);
    return { failure: code, content, label: contentLabel(content) };
  } finally {
    await told;
  }
  server.answered();
  const content = jsonWithout(link.keys, result);
  if (Buffer.byteLength(content) > MAX_RESULT_BYTES)
    return {
      failure: "too_large",
      content: `the call ran, but its result is over ${MAX_RESULT_BYTES / 2 ** 20} MiB`,
    };
  return {
    content,
    mcp: true,
    label: contentLabel(result),
    ...(result.isError === true && { failure: "tool_failed" }),
  };
}

async function unlessCancelled<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  const cancelled = Promise.withResolvers<never>();
  using _listener = addAbortListener(signal, () => cancelled.reject(signal.reason));
  return await Promise.race([work, cancelled.promise]);
}
