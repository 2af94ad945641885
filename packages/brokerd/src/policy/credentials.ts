import { statSync } from "node:fs";

/** Everything in these folders is a credential. */
const IN_FOLDER = /\/\.(?:ssh|gnupg|aws|azure|kube|password-store|secrets|config\/(?:gcloud|gh|op))(?:\/|$)/i;

const FILE_NAMES = [
  /\.env[^/]*|[^/]+\.env|\.dev\.vars/,
  /id_(?:rsa|dsa|ecdsa|ed25519)(?![^/]*\.pub$)[^/]*/,
  /[^/]+\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars|tfstate(?:\.backup)?)/,
  /[._]netrc|\.(?:npmrc|pypirc|pgpass|my\.cnf|htpasswd|s3cfg|boto|dockercfg)|\.docker\/config\.json|kubeconfig/,
  /(?:[^/]*[._-])?(?:token|credentials|secrets?|api[_-]?key)(?:\.(?:json|ya?ml|toml|txt|ini))?/,
  /client_secret[^/]*\.json|service[_-]?account[^/]*\.json|auth\.json/,
];
const FILE_NAME = new RegExp(`/(?:${FILE_NAMES.map(({ source }) => source).join("|")})$`, "i");

/** Whether a path is named like a credential. A folder such as `src/token` or a virtual `.env` is not one. */
export function isCredential(path: string): boolean {
  if (IN_FOLDER.test(path)) return true;
  if (!FILE_NAME.test(path)) return false;
  try {
    return !statSync(path).isDirectory();
  } catch {
    // Missing or unreadable now, so it may be a file by the time it is opened.
    return true;
  }
}
