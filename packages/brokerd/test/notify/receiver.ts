import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished, vi } from "vitest";
import { startBroker } from "../harness.ts";

export const secret = `whsec_${randomBytes(32).toString("base64")}`;
export const grants = `
[[grant]]
name = "read"
tool = "read_file"
paths = ["$WS"]
result = { class = "private", untrusted = true }

[[grant]]
name = "refunds"
tool = "billing.refund"
mode = "ask"
max_taint = "secret"
`;
export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** A webhook receiver on loopback. Set `answer` to change what it does with a request. */
export async function startReceiver(answer = (response) => response.end()) {
  const server = createServer(async (request, response) => {
    const body = await text(request);
    receiver.got.push({ path: request.url, headers: request.headers, body, ...JSON.parse(body) });
    receiver.answer(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const receiver = {
    url: `http://127.0.0.1:${server.address().port}/hook-path-marker`,
    got: [],
    answer,
    accept() {
      receiver.answer = (response) => response.end();
    },
    hangUp: () => server.closeAllConnections(),
    /** Each notice once, as a receiver that goes by `webhook-id` would see them. */
    notices: () => [...new Map(receiver.got.map((one) => [one.headers["webhook-id"], one])).values()],
    story: () => receiver.notices().map(({ data }) => `${data.request} ${data.status}`),
    async heard(count) {
      await vi.waitUntil(() => receiver.notices().length >= count, { timeout: 30_000, interval: 10 });
      return receiver.notices();
    },
  };
  onTestFinished(() => {
    server.close();
    receiver.hangUp();
  });
  return receiver;
}

export const hookTo = ({ url }) => `[[notify]]\nurl = "${url}"\nsecret_file = "hook.key"\n`;

export async function startNotifying(settings, more = {}) {
  const broker = await startBroker({ grants, settings, ...more });
  writeFileSync(join(broker.home.root, "hook.key"), `${secret}\n`);
  let calls = 0;
  broker.ask = (args = { number: ++calls }, options = {}) => broker.decide("billing.refund", args, options);
  return broker;
}
