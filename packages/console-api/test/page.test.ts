import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Hono } from "hono";
import { expect, onTestFinished, test } from "vitest";
import { pageRoutes, strictHeaders } from "../src/page/serve.ts";

const SCRIPT = "go();".repeat(1000);
const serve = (folder) => new Hono().use(strictHeaders()).route("/", pageRoutes(folder));

test("serves the page's files, and its index for its own paths alone", async () => {
  const root = mkdtempSync(join(tmpdir(), "bx-page-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "page/assets"), { recursive: true });
  writeFileSync(join(root, "page/index.html"), "index");
  writeFileSync(join(root, "page/assets/a-1.js"), SCRIPT);
  writeFileSync(join(root, "beside"), "private");
  const app = serve(join(root, "page"));

  for (const path of ["/", "/sandboxes/a.b%20c", "/..%2fbeside"]) {
    const response = await app.request(path);
    expect([await response.text(), response.headers.get("cache-control")]).toEqual(["index", "no-cache"]);
    expect(response.headers.get("content-security-policy")).toMatch(
      /^default-src 'none'.*frame-ancestors 'none'/,
    );
  }
  const script = await app.request("/assets/a-1.js", { headers: { "accept-encoding": "gzip" } });
  expect(script.headers.get("cache-control")).toContain("immutable");
  expect(`${gunzipSync(await script.bytes())}`).toBe(SCRIPT);
  for (const path of ["/assets/gone.js", "/api/unknown"]) expect((await app.request(path)).status).toBe(404);
});

test("says so if the page is not built", async () => {
  const response = await serve("/absent").request("/");
  expect([response.status, await response.text()]).toEqual([503, expect.stringContaining("not built")]);
});
