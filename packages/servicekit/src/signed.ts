// Statements that a team's console signs, and that a machine checks against the key that it pinned.
import { createPublicKey, type KeyObject, sign, verify } from "node:crypto";
import {
  BoxError,
  canonicalJson,
  KEY_PREFIX,
  type ReviewStatement,
  type RevisionStatement,
  type Signed,
} from "@boxmaker/bxcore";
import type { z } from "zod";

/** As `ed25519:…`. It takes either half of a pair. */
export function spellPublicKey(key: KeyObject): string {
  return `${KEY_PREFIX}${key.export({ format: "jwk" }).x}`;
}

export function isSignedBy(key: string, text: string, signature: string): boolean {
  const jwk = { kty: "OKP", crv: "Ed25519", x: key.slice(KEY_PREFIX.length) };
  return verify(
    null,
    Buffer.from(text),
    createPublicKey({ format: "jwk", key: jwk }),
    Buffer.from(signature, "base64url"),
  );
}

export function signStatement(key: KeyObject, content: ReviewStatement | RevisionStatement): Signed {
  const statement = canonicalJson(content);
  return { statement, signature: sign(null, Buffer.from(statement), key).toString("base64url") };
}

/** Throws `signature_invalid` unless the key signed it, and for this purpose. */
export function openSigned<Content>(
  key: string,
  { statement, signature }: Signed,
  schema: z.ZodType<Content>,
): Content {
  const content = isSignedBy(key, statement, signature)
    ? schema.safeParse(JSON.parse(statement)).data
    : undefined;
  if (content === undefined)
    throw new BoxError("signature_invalid", "the console that this machine enrolled with did not sign this");
  return content;
}
