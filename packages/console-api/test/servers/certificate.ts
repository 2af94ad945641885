import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { findProgram } from "./program.ts";

/** A new authority, and from it a certificate for loopback that serves both ends of a link. */
export function makeCertificate(folder: string): { ca: string; cert: string; key: string } {
  const common = "req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256";
  for (const own of [
    "-subj /CN=authority -keyout ca.key -out ca.pem",
    "-subj /CN=server -keyout key.pem -out cert.pem -CA ca.pem -CAkey ca.key " +
      "-addext subjectAltName=IP:127.0.0.1,DNS:localhost -addext basicConstraints=CA:FALSE",
  ])
    execFileSync(findProgram("openssl"), `${common} ${own}`.split(" "), { cwd: folder, stdio: "pipe" });
  return { ca: join(folder, "ca.pem"), cert: join(folder, "cert.pem"), key: join(folder, "key.pem") };
}
