import { MIMEType, TextDecoder } from "node:util";
import { BoxError } from "@boxmaker/bxcore";
import { inWorker } from "../../workers/in-worker.ts";
import { looksBinary } from "../text/binary.ts";
import type { Incoming } from "./exchange.ts";

const MAX_PAGE_BYTES = 5 * 1024 * 1024;

const HTML_TYPE = /^(text\/html|application\/xhtml\+xml)$/;
const TEXT_TYPE =
  /^text\/|\+(json|xml|yaml)$|^application\/(x-)?(json|jsonl|ndjson|xml|yaml|toml|javascript|ecmascript|typescript|sh|sql|graphql)$/;

/** A response as text that a model can read. Throws `not_text`, where it can before reading the body. */
export async function pageText(response: Incoming, url: URL, signal: AbortSignal): Promise<string> {
  const type = mediaType(response.header("content-type"));
  if (type && !TEXT_TYPE.test(type.essence)) {
    throw new BoxError("not_text", `the response is ${type.essence.slice(0, 100)}, not text`);
  }
  const bytes = await response.body(MAX_PAGE_BYTES);
  const decoder = decoderFor(type?.params.get("charset"));
  if (!decoder.encoding.startsWith("utf-16") && looksBinary(bytes)) {
    throw new BoxError("not_text", "the response is binary, not text");
  }
  const text = decoder.decode(bytes);
  const isHtml = type ? HTML_TYPE.test(type.essence) : /^\s*<(!doctype html|html)/i.test(text);
  return isHtml ? inWorker("readableText", { html: text, url: url.href }, signal) : text;
}

function mediaType(header: string | undefined): MIMEType | undefined {
  try {
    return new MIMEType(header ?? "");
  } catch {
    // A missing or malformed type leaves the bytes to speak for themselves.
    return undefined;
  }
}

function decoderFor(charset: string | null | undefined): TextDecoder {
  try {
    return new TextDecoder(charset ?? "utf-8");
  } catch {
    // An unknown charset most often still has ASCII in common with UTF-8.
    return new TextDecoder();
  }
}
