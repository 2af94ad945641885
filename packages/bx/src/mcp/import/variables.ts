import { homedir } from "node:os";
import { basename, sep } from "node:path";
import type { Client } from "./clients.ts";

/** Fills in variables as the client would, and now: brokerd's environment is that of whoever happens to start it. */
export function expand(text: string, client: Client): string {
  if (client.variables === "none") return text;
  return text.replace(/\$\{([^}]*)\}/g, (whole, inner: string) => {
    if (inner.startsWith("input:"))
      throw new Error(`${whole} is asked for by the editor; use \${env:NAME} in its place, and import again`);
    const value = client.variables === "shell" ? shellValue(inner) : editorValue(inner, client.project);
    if (value === undefined) throw new Error(`${whole} has no value here; set it, and import again`);
    return value;
  });
}

function shellValue(inner: string): string | undefined {
  const [, name = inner, fallback] = /^(\w+):-(.*)$/s.exec(inner) ?? [];
  return fallback === undefined ? process.env[name] : process.env[name] || fallback;
}

function editorValue(inner: string, project: string | undefined): string | undefined {
  if (inner === "userHome") return homedir();
  if (inner === "workspaceFolder") return project;
  if (inner === "workspaceFolderBasename") return project && basename(project);
  if (inner === "pathSeparator" || inner === "/") return sep;
  return process.env[inner.replace(/^env:/, "")];
}
