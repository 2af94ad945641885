import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { makePlace } from "../harness.ts";
import { eventually } from "../run/place.ts";
import { connect, ERAS, grant, SAMPLE, serverEntry, textOf } from "./client.ts";

function holding() {
  const place = makePlace({ settings: serverEntry("one", SAMPLE), grants: grant("one", "one.*") });
  const file = place.write("runs", "");
  const runs = () => readFileSync(file, "utf8").split("\n").filter(Boolean);
  return {
    place,
    runs,
    hold: (client, options = undefined) => client.call("one__hold", { file }, options),
    reaches: (...lines) => eventually(() => expect(runs()).toEqual(lines)),
    release: () => place.write("runs.go", ""),
  };
}

describe("law 6: at most once", () => {
  test.for([
    ["is killed", (client) => process.kill(client.pid, "SIGKILL")],
    ["loses its stream", (client) => client.close()],
  ])("a call repeated after the bridge %s gets the first one's result", async ([, interrupt]) => {
    const { place, runs, hold, reaches, release } = holding();
    const first = await connect(place, { era: "modern" });
    const lost = expect(hold(first)).rejects.toThrow();
    await reaches("began");
    await interrupt(first);
    await lost;
    release();
    await reaches("began", "ended");

    const second = await connect(place, { era: "modern" });
    expect(textOf(await hold(second))).toMatch(/^released\n.*did not run again/);
    expect(runs()).toHaveLength(2);
    expect(textOf(await hold(second))).toBe("released");
    expect(runs()).toHaveLength(4);
  });

  test("a call during which the broker dies is not sent to its server again", async () => {
    const { place, runs, hold, reaches, release } = holding();
    const answer = hold(await connect(place));
    await reaches("began");
    process.kill((await place.bx("status", "--json")).json.pid, "SIGKILL");
    expect(textOf(await answer)).toContain("outcome_unknown");
    release();
    expect(runs().filter((line) => line === "began")).toHaveLength(1);
  });
});

test.for(ERAS)("identical calls at once both run, and cancelling one reaches the server: %s", async (era) => {
  const { place, hold, reaches, release } = holding();
  const client = await connect(place, { era });
  const stop = new AbortController();
  const cancelled = expect(hold(client, { signal: stop.signal })).rejects.toThrow();
  const kept = hold(client);
  await reaches("began", "began");
  stop.abort();
  await cancelled;
  await reaches("began", "began", "cancelled");
  release();
  expect(textOf(await kept)).toBe("released");
  expect(textOf(await hold(client))).toMatch(/may have acted.*did not run again/s);
  expect(textOf(await hold(client))).toBe("released");
});
