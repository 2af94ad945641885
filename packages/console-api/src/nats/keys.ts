import {
  createHmac,
  createPrivateKey,
  generateKeyPairSync,
  type KeyObject,
  randomBytes,
  randomUUID,
} from "node:crypto";
import { existsSync, linkSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { BoxError, errnoOf, messageOf } from "@boxmaker/bxcore";
import { syncPath, writeDurably } from "@boxmaker/servicekit";
import { createAccount, createOperator, createUser, fromSeed, type KeyPair } from "@nats-io/jwt";
import { clusterConfigs, type ServerOptions, serverConfig } from "./server-config.ts";

const SECRET_BYTES = 32;
const CONFIG = "nats.conf";

const seedOf = (pair: KeyPair): string => Buffer.from(pair.getSeed()).toString();
const pairOf = (seed: string): KeyPair => fromSeed(Buffer.from(seed));

const KEY_FILES = {
  "operator.nk": () => seedOf(createOperator()),
  "account.nk": () => seedOf(createAccount()),
  "console.nk": () => seedOf(createUser()),
  "signing.pem": () =>
    generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" }).toString().trim(),
  "auth.secret": () => randomBytes(SECRET_BYTES).toString("hex"),
};

/** The operator's key is not among them: only writing `nats.conf` needs it. */
export interface TeamKeys {
  /** It signs each NATS user. */
  readonly account: KeyPair;
  readonly consoleUser: KeyPair;
  readonly signingKey: KeyObject;
  readonly authSecret: string;
}

/**
 * Makes whichever keys are missing, and returns the names of the files that it wrote. A `nats.conf` that is there
 * may have been edited, so it stays unless options are given or a key that it names is new. A cluster gets
 * `nats-1.conf` and so on in its place.
 */
export async function writeTeamKeys(folder: string, options: ServerOptions = {}): Promise<string[]> {
  try {
    const written = Object.entries(KEY_FILES)
      .filter(
        ([name, make]) => !existsSync(join(folder, name)) && place(folder, name, `${make()}\n`, linkSync),
      )
      .map(([name]) => name);
    const isStale =
      written.includes("operator.nk") ||
      written.includes("account.nk") ||
      Object.values(options).some((option) => option !== undefined);
    if (!isStale && existsSync(join(folder, CONFIG))) return written;
    const [operator, account] = [read(folder, "operator.nk", pairOf), read(folder, "account.nk", pairOf)];
    const common = await serverConfig(operator, account, options);
    const configs = options.cluster
      ? clusterConfigs(options, routePassword(operator)).map(
          (own, n) => [`nats-${n + 1}.conf`, common + own] as const,
        )
      : [[CONFIG, common] as const];
    for (const [name, text] of configs) place(folder, name, text, renameSync);
    return [...written, ...configs.map(([name]) => name)];
  } catch (error) {
    if (error instanceof BoxError) throw error;
    throw new BoxError(
      "io_error",
      `cannot write keys in ${folder} (${messageOf(error)}); name a folder of your own`,
    );
  }
}

/** Derived, so that there is no further key to keep, and a new operator's key changes it too. */
function routePassword(operator: KeyPair): string {
  return createHmac("sha256", operator.getSeed()).update("boxmaker route 1").digest("hex");
}

export function loadTeamKeys(folder: string): TeamKeys {
  return {
    account: read(folder, "account.nk", pairOf),
    consoleUser: read(folder, "console.nk", pairOf),
    signingKey: read(folder, "signing.pem", (text) => {
      const key = createPrivateKey(text);
      if (key.asymmetricKeyType !== "ed25519") throw new Error("it is not an Ed25519 key");
      return key;
    }),
    authSecret: read(folder, "auth.secret", (text) => {
      if (text.length < SECRET_BYTES) throw new Error(`it is shorter than ${SECRET_BYTES} characters`);
      return text;
    }),
  };
}

/** A file appears whole or not at all. A link, unlike a rename, loses to a file that another process put there. */
function place(
  folder: string,
  name: string,
  text: string,
  move: (from: string, to: string) => void,
): boolean {
  const draft = join(folder, `.${randomUUID()}`);
  writeDurably(draft, text);
  try {
    move(draft, join(folder, name));
    syncPath(folder);
    return true;
  } catch (error) {
    if (errnoOf(error) === "EEXIST") return false;
    throw error;
  } finally {
    rmSync(draft, { force: true });
  }
}

function read<Key>(folder: string, name: keyof typeof KEY_FILES, parse: (text: string) => Key): Key {
  const file = join(folder, name);
  try {
    return parse(readFileSync(file, "utf8").trim());
  } catch (error) {
    throw new BoxError(
      "secret_unreadable",
      `cannot use ${file} (${messageOf(error)}); see docs/runbook.md#team-keys-unreadable`,
    );
  }
}
