// What the page does, without a browser.
import { BoxError, type ErrorReply, type SharedRequest } from "@boxmaker/bxcore";
import type { OpenConsole } from "../console/open.ts";

export const CATCH_UP_MS = 30_000;

type Shown = SharedRequest & { machine: { id: string }; status: string };

interface Visit {
  waitingRequest(id: string): Promise<Shown>;
  /** Gives the request's status afterwards. */
  approve(machine: string, id: string, version: string): Promise<string>;
}

export async function signInAt({ url, link, caughtUp }: OpenConsole): Promise<Visit> {
  const headers = new Headers({ "content-type": "application/json" });
  async function ask<Reply>(path: string, body?: object): Promise<Reply> {
    const sent = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`${url}/api/${path}`, { headers, ...sent });
    if (response.ok) return (await response.json()) as Reply;
    const { error } = (await response.json()) as ErrorReply;
    throw new BoxError(error.code, error.message);
  }
  const { pass } = await ask<{ pass: string }>("enter", { token: new URL(link()).hash.slice(1) });
  headers.set("bx-pass", pass);
  return {
    async waitingRequest(id) {
      await caughtUp(CATCH_UP_MS);
      const found = (await ask<{ requests: Shown[] }>("requests")).requests.find((one) => one.id === id);
      if (!found) throw new BoxError("internal_error", `request ${id} did not reach the console`);
      return found;
    },
    approve: async (machine, id, version) =>
      (await ask<Shown>(`requests/${machine}/${id}/reviews`, { version, verdict: "approved" })).status,
  };
}
