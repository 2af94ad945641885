// Loopback sites for sandboxes to reach, with a certificate authority made for the run.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import type { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

let authority: { file: string; key: Buffer; cert: Buffer } | undefined;

/** `file` is for NODE_EXTRA_CA_CERTS, which must be set before a worker starts. It covers localhost and 127.0.0.1. */
export function testAuthority() {
  if (authority) return authority;
  const cwd = mkdtempSync(join(tmpdir(), "bx-ca-"));
  // The test runner kills its workers, so no exit handler would run. This input ends however the process does.
  const sweeper = spawn("sh", ["-c", 'cat; rm -rf -- "$0"', cwd], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  sweeper.unref();
  (sweeper.stdin as Socket).unref();
  const issue = (name: string, ...more: string[]) => {
    const words = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test-${name} -keyout ${name}.key -out ${name}.pem`;
    execFileSync("openssl", [...words.split(" "), ...more], { cwd, stdio: "pipe" });
  };
  issue("ca", "-addext", "keyUsage=critical,keyCertSign");
  issue(
    "site",
    ...["-CA", "ca.pem", "-CAkey", "ca.key", "-addext", "basicConstraints=CA:FALSE"],
    ...["-addext", "subjectAltName=DNS:localhost,DNS:*.localhost,IP:127.0.0.1"],
  );
  const read = (name: string) => readFileSync(join(cwd, name));
  authority = { file: join(cwd, "ca.pem"), key: read("site.key"), cert: read("site.pem") };
  for (const key of ["ca.key", "site.key"]) rmSync(join(cwd, key));
  return authority;
}

const hello: http.RequestListener = (_request, response) => response.end("hello\n");

/** HTTPS unless `secure` is false. `seen` lists the requests that arrived; their bodies are the handler's to read. */
export async function startSite(handle = hello, { secure = true } = {}) {
  const seen: { method?: string; url?: string; headers: http.IncomingHttpHeaders }[] = [];
  const { key, cert } = testAuthority();
  const server = (secure ? https.createServer({ key, cert }) : http.createServer()).on(
    "request",
    (request, response) => {
      seen.push({ method: request.method, url: request.url, headers: request.headers });
      handle(request, response);
    },
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as { port: number };
  return {
    port,
    url: `${secure ? "https" : "http"}://127.0.0.1:${port}`,
    seen,
    server,
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      server.close();
    },
  };
}
