import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { bxLine } from "../pty.ts";
import { makeWorkplace } from "./place.ts";

const sh = (place, line) => promisify(execFile)("sh", ["-c", line], { cwd: place.workspace, env: place.env });

test("arguments, streams and exit codes pass as they are", async () => {
  const place = makeWorkplace();
  const words = ["two words", "", "it's", '"$HOME"', "*", "a\nb", "$(id)", "--json", "\\", "é", "--"];
  expect(await place.bx("run", "--", "printf", "[%s]", ...words)).toEqual({
    code: 0,
    signal: null,
    stdout: words.map((word) => `[${word}]`).join(""),
    stderr: "",
  });

  const bytes = randomBytes(3_000_000);
  place.write("in", bytes);
  await sh(place, `${bxLine("run", "--", "sh", "-c", "cat /dev/stdin | tee /dev/stderr")} <in >out 2>err`);
  for (const name of ["out", "err"])
    expect(readFileSync(join(place.workspace, name)).equals(bytes)).toBe(true);

  const [merged, cut, ...ends] = await Promise.all([
    sh(place, `${bxLine("run", "--", "sh", "-c", "echo 1; echo 2 >&2; echo 3")} 2>&1`),
    sh(place, `${bxLine("run", "--", "yes")} | head -1`),
    place.bx("run", "sh", "-c", "sleep 1000 & exit 148"),
    place.bx("run", "--", "sh", "-c", "kill -INT $$"),
    place.bx("run", "--", "sh", "-c", "kill -KILL $$"),
    place.bx("run", "--", "sh", "-c", "kill -STOP $$; exit 5"),
    place.bx("run", "--", "a=b"),
  ]);
  expect([merged.stdout, cut]).toEqual(["1\n2\n3\n", { stdout: "y\n", stderr: "" }]);
  expect(ends.map(({ code, stderr }) => [code, stderr])).toEqual([
    [148, ""],
    [130, ""],
    [137, ""],
    [5, ""],
    [127, expect.stringContaining("a=b is not on PATH in the sandbox")],
  ]);
});

test("SIGINT, SIGTERM and SIGHUP reach the program", async () => {
  const script =
    'for s in INT TERM HUP; do trap "echo got $s" $s; done; echo ready; until read x; do :; done; exit 9';
  const run = makeWorkplace().start(["run", "--", "sh", "-c", script]);
  await run.shows(/ready/);
  for (const name of ["INT", "TERM", "HUP"]) {
    run.child.kill(`SIG${name}`);
    await run.shows(`got ${name}`);
  }
  run.child.stdin.write("\n");
  expect((await run.done).code).toBe(9);
});

test("a file that is given as input cannot be written through its descriptor", async () => {
  const place = makeWorkplace();
  const outside = place.write("../outside.txt", "mine");
  await sh(
    place,
    `${bxLine("run", "--", "sh", "-c", "for f in /proc/*/fd/0; do echo x >$f; done; true")} <${outside}`,
  );
  expect(readFileSync(outside, "utf8")).toBe("mine");
});
