// What signs a browser in to `bx console`. Storage belongs to one port, which a cookie does not.
const PASS = "bx-pass";

export function keepPass(pass: string): void {
  localStorage.setItem(PASS, pass);
}

function keptPass(): string | null {
  try {
    return localStorage.getItem(PASS);
  } catch {
    // A browser can refuse storage, and a team's console needs none.
    return null;
  }
}

export function fetchWithPass(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const headers = new Headers(init?.headers);
  const pass = keptPass();
  if (pass) headers.set(PASS, pass);
  return fetch(url, { ...init, headers });
}
