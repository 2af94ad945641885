import { createRequire } from "node:module";
import { join } from "node:path";

const resolve = createRequire(import.meta.url).resolve;
export const FILESYSTEM = resolve("@modelcontextprotocol/server-filesystem/dist/index.js");
export const EVERYTHING = resolve("@modelcontextprotocol/server-everything/dist/index.js");
export const MOODY = join(import.meta.dirname, "moody-server.ts");
export const CURRENT = join(import.meta.dirname, "current-server.ts");

/** An `[[mcp]]` entry that runs a script with this Node. */
export const entry = (name, args, more = "") =>
  `[[mcp]]\nname = "${name}"\ncommand = "${process.execPath}"\nargs = ${JSON.stringify(args)}\n${more}\n`;

export const grant = (tool, more = "") =>
  `[[grant]]\nname = "${tool}"\ntool = "${tool}"\nwhen_untrusted = "allow"\n${more}\n`;

export const codeOf = ({ outcome, reason }) => (reason ? `${outcome} ${reason}` : outcome);
