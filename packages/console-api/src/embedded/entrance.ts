import { createHash, randomBytes } from "node:crypto";
import type { Socket } from "node:net";
import { BoxError } from "@boxmaker/bxcore";
import type { HttpBindings } from "@hono/node-server";
import { z } from "zod";
import type { Identify } from "../http/guard.ts";
import { PASS_HEADER, passHashOf } from "../http/pass.ts";
import { route, routes } from "../http/route.ts";
import type { Person } from "../world.ts";
import { isOwnUser } from "./peer.ts";

const TOKEN_BYTES = 32;
const LINK_LIFE_MS = 10 * 60 * 1000;

const newToken = (): string => randomBytes(TOKEN_BYTES).toString("base64url");
/** Only hashes are compared, so the time that a comparison takes says nothing of a token. */
const hashOf = (token: string): string => createHash("sha256").update(token).digest("hex");

/** One-time links, and the browsers that came by them. It is all in memory, so a stop signs everyone out. */
export class Entrance {
  readonly #url: string;
  readonly #person: Person;
  readonly #links = new Map<string, { expires: number; exposed: boolean }>();
  readonly #browsers = new Set<string>();

  constructor(url: string, person: Person) {
    this.#url = url;
    this.#person = person;
  }

  /** The token is in the fragment, which a browser sends nowhere. An `exposed` link is one that other users can read. */
  link(exposed: boolean = false): string {
    const token = newToken();
    this.#links.set(hashOf(token), { expires: Date.now() + LINK_LIFE_MS, exposed });
    return `${this.#url}/enter#${token}`;
  }

  /** Spends a link's token, and gives the browser's pass. */
  admit(token: string, socket: Socket): string {
    const { expires = 0, exposed } = this.#links.get(hashOf(token)) ?? {};
    if (exposed && !isOwnUser(socket))
      throw new BoxError(
        "forbidden",
        "this link is for a browser of your own user; open the one that bx console printed",
      );
    this.#links.delete(hashOf(token));
    if (expires < Date.now())
      throw new BoxError("forbidden", "this link has been used or has expired; run bx console for another");
    const value = newToken();
    this.#browsers.add(hashOf(value));
    return value;
  }

  readonly identify: Identify = async (headers) => {
    const pass = passHashOf(headers);
    return pass && this.#browsers.has(pass) ? { person: this.#person, terminal: false } : null;
  };
}

const postEnter = route({
  method: "post",
  path: "/api/enter",
  role: "anyone",
  summary: "Sign in by the one-time link of bx console",
  body: z.strictObject({ token: z.string().max(256) }),
  reply: z.object({
    pass: z.string().describe(`To be sent with each request, as the header ${PASS_HEADER}`),
  }),
});

export function entranceRoutes(entrance: Entrance) {
  return routes().openapi(postEnter, (c) =>
    c.json({ pass: entrance.admit(c.req.valid("json").token, (c.env as HttpBindings).incoming.socket) }, 200),
  );
}
