// What signs a browser in, alone or beside a cookie. Storage belongs to one port, which a cookie does not.
const PASS = "bx-pass";
const PASS_BYTES = 32;

/** Whether other servers may be sent this console's cookie. A host that has a certificate is taken to be its own. */
export const NEEDS_PASS =
  location.protocol === "http:" || /^(127\.[\d.]+|\[::1\]|(.+\.)?localhost)$/.test(location.hostname);

/** Before a team's sign-in, which ties the session to it. Other tabs may be using one, so that one stays. */
export function ensurePass(): void {
  if (!NEEDS_PASS || keptPass()) return;
  keepPass(btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(PASS_BYTES)))));
}

export function keepPass(pass: string): void {
  localStorage.setItem(PASS, pass);
}

function keptPass(): string | null {
  try {
    return localStorage.getItem(PASS);
  } catch {
    // A browser can refuse storage, and a console on a host of its own needs none.
    return null;
  }
}

export function fetchWithPass(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const headers = new Headers(init?.headers);
  const pass = keptPass();
  if (pass) headers.set(PASS, pass);
  return fetch(url, { ...init, headers });
}
