import { type AST, parseTOML } from "toml-eslint-parser";

type KeyPath = readonly PropertyKey[];

/** No schema nests deeper, and each level costs a look at all those above it. */
const MAX_KEY_DEPTH = 8;

const nameOf = (path: KeyPath): string => path.join("\0").toLowerCase();

/** Finds the line of a key in valid TOML or, for a key that is not there, of the nearest table around it. */
export function lineFinder(text: string): (path: KeyPath) => number | undefined {
  const lines = new Map<string, number>();

  function visit(node: AST.TOMLTable | AST.TOMLKeyValue | AST.TOMLContentNode, above: KeyPath): void {
    let path = above;
    if (node.type === "TOMLTable") path = node.resolvedKey;
    if (node.type === "TOMLKeyValue") {
      path = [...above, ...node.key.keys.map((key) => (key.type === "TOMLBare" ? key.name : key.value))];
    }
    path = path.slice(0, MAX_KEY_DEPTH);
    for (let length = path.length; length > 0 && !lines.has(nameOf(path.slice(0, length))); length--) {
      lines.set(nameOf(path.slice(0, length)), node.loc.start.line);
    }
    if (node.type === "TOMLKeyValue") visit(node.value, path);
    else if (node.type === "TOMLArray")
      for (const [at, item] of node.elements.entries()) visit(item, [...path, at]);
    else if (node.type !== "TOMLValue") for (const member of node.body) visit(member, path);
  }

  try {
    for (const node of parseTOML(text, { tomlVersion: "1.1" }).body[0].body) visit(node, []);
  } catch {
    // The two parsers disagree on this text. The problem is still reported, without its line.
  }

  return (path) => {
    for (let length = path.length; length > 0; length--) {
      const line = lines.get(nameOf(path.slice(0, length)));
      if (line !== undefined) return line;
    }
    return undefined;
  };
}
