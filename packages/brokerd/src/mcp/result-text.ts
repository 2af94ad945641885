import type { JsonObject } from "@boxmaker/bxcore";

/** An MCP result for a reader that takes only text. The SDK has checked its shape. */
export function textOf(tool: string, result: JsonObject): string {
  const listOf = (key: string): JsonObject[] => (result[key] ?? []) as JsonObject[];
  const method = tool.slice(tool.indexOf(".") + 1);
  if (method === "resources/read") return listOf("contents").map(resourceText).join("\n");
  if (method === "prompts/get")
    return listOf("messages")
      .map(({ role, content }) => `${role}: ${blockText(content as JsonObject)}`)
      .join("\n");
  if (method === "resources/list" || method === "resources/templates/list") return JSON.stringify(result);
  const blocks = listOf("content");
  const texts = blocks.map(blockText);
  if (result.structuredContent !== undefined && !blocks.some(({ type }) => type === "text"))
    texts.push(JSON.stringify(result.structuredContent));
  return texts.join("\n");
}

function blockText(block: JsonObject): string {
  if (block.type === "text") return block.text as string;
  if (block.type === "resource") return resourceText(block.resource as JsonObject);
  if (block.type === "resource_link") return `[link to ${block.name}: ${block.uri}]`;
  return `[${block.type}: ${block.mimeType}, ${bytesIn(block.data)} bytes]`;
}

function resourceText({ text, uri, mimeType = "binary", blob }: JsonObject): string {
  return typeof text === "string" ? text : `[${uri}: ${mimeType}, ${bytesIn(blob)} bytes]`;
}

function bytesIn(base64: unknown): number {
  return typeof base64 === "string" ? Buffer.byteLength(base64, "base64") : 0;
}
