import { expect, test } from "vitest";
import { EMPTY_HEAD } from "../../src/ledger/chain.ts";
import { RequestBook } from "../../src/ledger/request-book.ts";
import { Snapshot } from "../../src/ledger/snapshot.ts";

test("requests are found by session and once settled, also after a restart, until they close", () => {
  const snapshot = new Snapshot();
  using _open = snapshot.database;
  const book = new RequestBook(snapshot);
  const time = new Date().toISOString();
  for (const [seq, request] of ["a1", "a2", "a3", "b1"].entries())
    book.apply({
      type: "request",
      status: "open",
      seq,
      request,
      call: request,
      session: request[0],
      expires: time,
    });
  for (const request of ["a1", "a2"]) book.apply({ type: "decision", outcome: "allowed", request, time });
  book.apply({ type: "request", status: "answered", request: "a1" });
  snapshot.checkpoint(EMPTY_HEAD);
  const ids = (requests) => [...requests].map(({ opened }) => opened.request);
  for (const one of [book, new RequestBook(snapshot)])
    expect([ids(one.inSession("a")), ids(one.settled())]).toEqual([["a2", "a3"], ["a2"]]);
});
