import type { JsonObject, Spellings } from "@boxmaker/bxcore";
import type { Route } from "./route.ts";

export interface PathTarget {
  /** Absolute, with no link and no `..` in it. */
  readonly real: string;
  /** The absolute path as it was asked for, where a link makes that another one. */
  readonly alias: string | undefined;
  readonly credential: boolean;
  /** Its own name is ordinary, but git's settings or a link make it something that runs later. */
  readonly runsLater?: boolean;
}

export interface UrlTarget {
  readonly href: string;
  readonly host: string;
  readonly port: number;
  /** A private address or a local name, which only a grant that names it can open. */
  readonly private: boolean;
  readonly route: Route;
}

/** A call in canonical form: all that a decision sees of it. */
export interface PreparedCall {
  readonly tool: string;
  readonly arguments: JsonObject;
  /** The arguments before they were made canonical, if the broker runs the call. */
  readonly sent?: JsonObject;
  readonly spelled: Spellings | undefined;
  readonly path: PathTarget | undefined;
  readonly url: UrlTarget | undefined;
  /** Its caller runs it on a path or URL that could not be read, so every scoped grant might apply. */
  readonly unclear: boolean;
  /** A command from a folder that no grant covers. Every grant of its tool applies, and it starts in none of them. */
  readonly placeless?: boolean;
  /** Set when the broker sends it to an MCP server, with the paths that it names besides `path`. */
  readonly served?: { readonly others: readonly PathTarget[] };
}

export function pathsOf({ path, served }: PreparedCall): readonly PathTarget[] {
  return path ? [path, ...(served?.others ?? [])] : [];
}
