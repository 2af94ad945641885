import { once } from "node:events";
import { truncateSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { startBroker } from "../harness.ts";
import { startServer } from "../tools/fixtures.ts";

const grants = `
[[grant]]
name = "site"
tool = "fetch"
hosts = ["127.0.0.1:*"]
[[grant]]
name = "gated"
tool = "fetch"
hosts = ["127.0.0.1:*"]
routes = ["GET /gated"]
mode = "ask"
[[grant]]
name = "peek"
tool = "peek"
`;

/** `/` redirects to `/gated`. */
async function site() {
  const hits = [];
  const server = createServer(({ url }, response) => {
    hits.push(url);
    response
      .writeHead(url === "/" ? 302 : 200, { location: "/gated", "content-type": "text/plain" })
      .end("page");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { hits, args: { url: `http://127.0.0.1:${server.address().port}/` } };
}

test("law 6: identical calls that wait at a redirect each keep one request, and each runs once", async () => {
  const [broker, { hits, args }] = [await startBroker({ grants }), await site()];
  const first = await Promise.all(["a", "b"].map((id) => broker.call("fetch", args, { id })));
  await broker.decide("peek", {});
  for (const { request } of first)
    await expect(broker.review(request)).rejects.toMatchObject({ code: "stale_review" });
  const waiting = await broker.admin.requests();
  expect(waiting.map(({ call }) => call).sort()).toEqual(["a", "b"]);
  for (const { id, call } of waiting) {
    await broker.review(id);
    expect((await broker.call("fetch", args, { id: call })).result.content).toBe("page");
  }
  expect([hits, await broker.admin.requests()]).toEqual([["/", "/", "/gated", "/gated"], []]);
});

test("law 6: a crash that loses the request of a redirect does not repeat the first hop", async () => {
  const [broker, { hits, args }] = [await startBroker({ grants, ownProcess: true }), await site()];
  await broker.call("fetch", args, { id: "a" });
  await broker.stop("SIGKILL");
  truncateSync(broker.segments()[0], broker.logText().indexOf('"type":"request"'));
  await broker.start();
  expect([(await broker.call("fetch", args, { id: "a" })).outcome, hits]).toEqual(["denied", ["/"]]);
});

test.each([
  [true, "pending", []],
  [false, "allowed", ["/inside"]],
])(
  "a page (untrusted: %s) that redirects to another, private, host: %s",
  async (untrusted, outcome, reached) => {
    const { hits, args } = await site();
    const page = await startServer((response) =>
      response.writeHead(302, { location: `${args.url}inside` }).end(),
    );
    const broker = await startBroker({
      grants: `[[grant]]\nname = "web"\ntool = "fetch"\nhosts = ["127.0.0.1:*"]\nresult = { untrusted = ${untrusted} }`,
    });
    const reply = await broker.call("fetch", { url: page.url });
    expect([reply.outcome, hits]).toEqual([outcome, reached]);
    if (reply.request) await broker.review(reply.request);
    expect((await broker.call("fetch", { url: page.url }, { id: reply.call })).result.content).toBe("page");
  },
);
