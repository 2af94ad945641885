import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import { holdsGitToken } from "../tools/text/git-token.ts";
import { holdsPrivateKey } from "../tools/text/private-key.ts";
import { isShut } from "./shut.ts";

/** Several times the largest key with its certificates. */
const MAX_KEY_FILE_BYTES = 64 * 1024;
/** A line of a real key. Without one a search has nothing to give away, and many a test holds a mock-up. */
const KEY_MATERIAL = /[A-Za-z0-9+/]{60}/;

/** The first of these that is a private key under an ordinary name, or git's configuration with a token. It runs on a thread. */
export function firstKeyFile(paths: readonly string[]): string | undefined {
  const buffer = Buffer.allocUnsafe(MAX_KEY_FILE_BYTES);
  return paths.find((path) => {
    const bytes = buffer.subarray(0, readIfSmall(path, buffer));
    if (holdsGitToken(path, bytes)) return true;
    return (
      holdsPrivateKey(bytes) && blocksIn(bytes.toString("latin1")).some((block) => KEY_MATERIAL.test(block))
    );
  });
}

/** A hash or a long path elsewhere in the file looks like a key's line too. */
function blocksIn(text: string): string[] {
  return text
    .split(/----[- ]BEGIN /)
    .slice(1)
    .map((rest) => rest.split(/----[- ]END /, 1)[0] as string);
}

function readIfSmall(path: string, buffer: Buffer): number {
  let fd: number | undefined;
  try {
    fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(fd);
    return stats.isFile() && stats.size <= buffer.length ? readSync(fd, buffer) : 0;
  } catch (error) {
    if (isShut(path, error)) return 0;
    throw error;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}
