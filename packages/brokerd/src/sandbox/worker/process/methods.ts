const OVERRIDE = /^x.(?:http.)?method(?:.override)?$/;
const READS = ["GET", "HEAD"];

/**
 * The other methods that a server could take a request for: one that a header names, and POST for a read with a body.
 * `rawHeaders` has each name and then its value.
 */
export function otherMethods(method: string, rawHeaders: readonly string[]): string[] {
  const others: string[] = [];
  for (let at = 0; at < rawHeaders.length; at += 2) {
    const name = (rawHeaders[at] as string).toLowerCase();
    const value = rawHeaders[at + 1] as string;
    if (OVERRIDE.test(name)) others.push(...value.split(",").map((one) => one.trim().toUpperCase()));
    const hasBody = name === "transfer-encoding" || (name === "content-length" && Number(value) !== 0);
    if (hasBody && READS.includes(method)) others.push("POST");
  }
  return others.length === 0 ? others : [...new Set(others)].filter((other) => other !== method);
}
