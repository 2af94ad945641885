// An OIDC provider on loopback, which vouches for whatever a test tells it to.
import { generateKeyPairSync, hash, randomUUID, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Client } from "./client.ts";

const encode = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");

export async function startProvider() {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const grants = new Map();
  function idToken(claims) {
    const iat = Math.floor(Date.now() / 1000);
    const signed = `${encode({ alg: "RS256", kid: "1" })}.${encode({ iss: issuer, aud: "console", iat, exp: iat + 600, ...claims })}`;
    return `${signed}.${sign("sha256", Buffer.from(signed), privateKey).toString("base64url")}`;
  }
  const pages = {
    "/.well-known/openid-configuration": () => ({
      issuer,
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
      jwks_uri: `${issuer}/keys`,
      id_token_signing_alg_values_supported: ["RS256"],
    }),
    "/keys": () => ({ keys: [{ ...publicKey.export({ format: "jwk" }), kid: "1", alg: "RS256" }] }),
    "/token": (form) => {
      const { challenge, claims } = grants.get(form.get("code"));
      if (hash("sha256", form.get("code_verifier"), "base64url") !== challenge)
        return { error: "invalid_grant" };
      return { access_token: "access", token_type: "Bearer", id_token: idToken(claims) };
    },
  };
  const server = createServer(async (request, response) => {
    const page = pages[request.url](new URLSearchParams(await text(request)));
    response.setHeader("content-type", "application/json").end(JSON.stringify(page));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${server.address().port}`;

  /** Where it sends a browser that came to `authorizeUrl`. */
  function vouch(authorizeUrl, claims) {
    const asked = new URL(authorizeUrl).searchParams;
    const code = randomUUID();
    grants.set(code, {
      challenge: asked.get("code_challenge"),
      claims: {
        sub: claims.email,
        name: "Someone",
        email_verified: true,
        nonce: asked.get("nonce"),
        ...claims,
      },
    });
    return `${asked.get("redirect_uri")}?code=${code}&state=${asked.get("state")}`;
  }

  async function signIn(url, claims) {
    const client = new Client(url);
    const sent = await client.post("/api/auth/sign-in/social", { provider: "oidc" });
    const back = await client.fetch("GET", vouch(sent.url, claims));
    const error = new URL(back.headers.get("location"), url).searchParams.get("error");
    return { error, me: (await client.send("GET", "/api/me")).body };
  }
  const env = { BX_OIDC_ISSUER: issuer, BX_OIDC_CLIENT_ID: "console", BX_OIDC_CLIENT_SECRET: "secret" };
  return { env, signIn, vouch, idToken, close: () => server.close() };
}
