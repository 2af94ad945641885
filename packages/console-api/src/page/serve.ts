import { existsSync } from "node:fs";
import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono, type MiddlewareHandler } from "hono";
import { compress } from "hono/compress";
import { secureHeaders } from "hono/secure-headers";

const INDEX = "index.html";
/** Vite puts a hash of each file's content in the names here. */
const HASHED = "/assets/";
const FOREVER = "public, max-age=31536000, immutable";
const NOT_BUILT =
  "The console's page is not built, though its API is served. Run `pnpm build` in the checkout, and start the console again.\n";
const SELF = ["'self'"];
const NONE = ["'none'"];

/** For every reply. Whatever an agent got into the page as markup could neither run nor call out. */
export function strictHeaders(): MiddlewareHandler {
  return secureHeaders({
    xFrameOptions: "DENY",
    contentSecurityPolicy: {
      defaultSrc: NONE,
      scriptSrc: SELF,
      styleSrc: SELF,
      imgSrc: SELF,
      connectSrc: SELF,
      formAction: SELF,
      baseUri: NONE,
      frameAncestors: NONE,
    },
  });
}

/** The page's files, and its index for each of its own paths. What is left over falls through. */
export function pageRoutes(folder: string): Hono {
  const index = join(folder, INDEX);
  const isBuilt = existsSync(index);
  const file = isBuilt ? serveStatic({ root: folder }) : undefined;
  const shell = serveStatic({ path: index });
  const compressed = compress();
  const isApi = (path: string): boolean => /^\/api(\/|$)/.test(path);
  const unfound = async (): Promise<void> => undefined;
  return new Hono().get(
    "*",
    (c, next) => (isApi(c.req.path) ? next() : compressed(c, next)),
    async (c, next) => {
      if (isApi(c.req.path)) return next();
      if (!file) return c.text(NOT_BUILT, 503);
      const isHashed = c.req.path.startsWith(HASHED);
      const response = (await file(c, unfound)) ?? (isHashed ? undefined : await shell(c, unfound));
      if (!response) return next();
      response.headers.set("cache-control", isHashed ? FOREVER : "no-cache");
      return response;
    },
  );
}
