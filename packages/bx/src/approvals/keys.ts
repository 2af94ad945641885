import { createPrivateKey, createPublicKey, generateKeyPairSync, type KeyObject } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { BoxError, errnoOf, KEY_PREFIX, messageOf, Name, printableLine } from "@boxmaker/bxcore";
import { expandPath, type Home, prepareHome, syncPath } from "@boxmaker/servicekit";
import { usageError } from "../exit.ts";
import { note } from "../terminal/output.ts";
import { sameName } from "./standing.ts";

const EXTENSION = ".key";

export interface ApproverKey {
  /** The file's name. A grants file may know the key by another. */
  readonly name: string;
  readonly file: string;
  /** The public key, as a grants file spells it. */
  readonly key: string;
  readonly secret: KeyObject;
}

const folderOf = (home: Home): string => join(home.root, "keys");
const nameOf = (file: string): string => basename(file, EXTENSION);

function keyFiles(home: Home): string[] {
  const folder = folderOf(home);
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.filter((name) => name.endsWith(EXTENSION)).map((name) => join(folder, name));
}

export function fileNamed(home: Home, name: string): string | undefined {
  return keyFiles(home).find((file) => sameName(nameOf(file), name));
}

/** On return the key survives a crash, so its public half is safe to hand out. */
export function createKey(home: Home, name: string, out?: string): ApproverKey {
  if (!Name.safeParse(name).success || name !== name.trim() || name.startsWith(".") || name.includes("/")) {
    throw usageError(
      `"${name}" cannot name a key; use up to 100 visible characters, with no "/" or leading "."`,
    );
  }
  if (out === undefined) prepareHome(home);
  const file =
    out === undefined
      ? (fileNamed(home, name) ?? join(folderOf(home), name + EXTENSION))
      : expandPath(out, process.cwd());
  const pem = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });
  try {
    if (mkdirSync(dirname(file), { recursive: true, mode: 0o700 })) syncPath(dirname(dirname(file)));
    writeFileSync(file, pem, { flag: "wx", mode: 0o600, flush: true });
    syncPath(dirname(file));
  } catch (error) {
    if (errnoOf(error) === "EEXIST" && existsSync(file))
      throw usageError(`${file} exists, and a key is never overwritten; choose another name or --out`);
    throw new BoxError("io_error", `cannot write ${file}: ${messageOf(error)}`);
  }
  return { ...readKey(file), name };
}

export function readKey(given: string): ApproverKey {
  const file = expandPath(given, process.cwd());
  try {
    const secret = parseKey(readFileSync(file));
    const key = KEY_PREFIX + createPublicKey(secret).export({ format: "jwk" }).x;
    return { name: nameOf(file), file, key, secret };
  } catch (error) {
    throw usageError(`cannot use ${file} as a key (${messageOf(error)}); bx key new NAME makes one`);
  }
}

function parseKey(pem: Buffer): KeyObject {
  try {
    const secret = createPrivateKey(pem);
    if (secret.asymmetricKeyType === "ed25519") return secret;
  } catch {
    // OpenSSL's own words name its decoder, and nothing that a person can mend.
  }
  throw new Error("it is not an Ed25519 private key in PKCS#8 PEM with no passphrase");
}

/** One broken file must not keep the others' owners from signing. */
export function homeKeys(home: Home): ApproverKey[] {
  return keyFiles(home).flatMap((file) => {
    try {
      return [readKey(file)];
    } catch (error) {
      note(printableLine(messageOf(error)));
      return [];
    }
  });
}

export function noSuchKey(home: Home, name: string): BoxError {
  const held = keyFiles(home).map(nameOf).join(", ");
  const fix = held ? `it has ${held}` : "bx key new NAME makes one";
  return usageError(`${folderOf(home)} has no key for "${name}"; ${fix}`);
}
