// `bx console` from the built bx, and a visitor to it with no browser.
import { expect } from "vitest";
import { eventually } from "../run/place.ts";

/** `get` and `post` give the reply's JSON, with its status as `http`. */
export async function enter(link: string) {
  const { origin: url, hash } = new URL(link.trim());
  const headers = { "content-type": "application/json", "bx-pass": "" };
  const send = (path, body?, more = {}) =>
    fetch(url + path, {
      headers: { ...headers, ...more },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
  const ask = async (path, body?, more?) => {
    const response = await send(path, body, more);
    return { http: response.status, ...(await response.json()) };
  };
  const entered = await send("/api/enter", { token: hash.slice(1) });
  expect(entered.status).toBe(200);
  headers["bx-pass"] = (await entered.json()).pass;
  const pathOf = ({ machine, id }) => `/api/requests/${machine.id}/${id}`;
  return {
    url,
    get: ask,
    post: ask,
    request: (id) =>
      eventually(async () => {
        const found = (await ask("/api/requests")).requests.find((one) => one.id === id);
        expect(found).toBeDefined();
        return found;
      }),
    review: (request, more = {}) =>
      ask(`${pathOf(request)}/reviews`, { version: request.version, verdict: "approved", ...more }),
  };
}

export async function startConsole(place, ...flags) {
  const command = place.start(["console", "--no-open", "--json", ...flags]);
  const said = JSON.parse((await command.shows(/^\{.*\}$/m))[0]);
  if (said.error) throw new Error(said.error.message);
  const stop = (signal = "SIGINT") => {
    command.child.kill(signal);
    return command.done;
  };
  return { ...said, port: Number(new URL(said.url).port), stop, stderr: () => command.stderr };
}
