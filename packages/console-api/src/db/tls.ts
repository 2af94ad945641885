import { allowPlain, type Transport } from "@boxmaker/servicekit/service";

/** The driver's other modes either fall back to the clear or take any certificate. */
export function isVerified(url: string): boolean {
  return new URL(url).searchParams.getAll("sslmode").at(-1) === "verify-full";
}

/** Throws if the link to Postgres would leave the machine unprotected. The driver takes its host from any of three places. */
export function checkDatabaseLink(url: string, transport: Transport, pgHost: string | undefined): void {
  if (isVerified(url)) return;
  const { hostname, searchParams } = new URL(url);
  const named = [hostname, ...searchParams.getAll("host")].filter(Boolean);
  for (const host of named.length > 0 ? named : [pgHost || "localhost"]) {
    const isSocket = /^(\/|%2f)[^,]*$/i.test(host);
    if (!isSocket) allowPlain(`postgres://${host}`, transport, "BX_DATABASE_URL", "add ?sslmode=verify-full");
  }
}
