import { randomUUID } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test, vi } from "vitest";
import { place } from "./place.ts";
import { processesWith } from "./processes.ts";

const { pool, layout, run, work } = place();
const link = await pool.take();
beforeAll(() => link.startShell(layout()));
const until = (check) => vi.waitFor(check, { timeout: 20_000 });

test("gives both streams in order, the exit code and no input", async () => {
  expect(await run(link, "echo 1; echo 2 >&2; echo 3 > /dev/stderr; cat; printf 'é\\\\'; exit 7")).toEqual({
    output: "1\n2\n3\né\\",
    ending: 7,
    jobs: false,
  });
});

test("starts each command afresh, in its folder", async () => {
  await run(link, "export A=1; cd /tmp; echo kept > /tmp/note");
  expect((await run(link, 'echo "$A$PWD"; cat /tmp/note')).output).toBe(`${work}\nkept\n`);
  expect(await run(link, "echo ran", { folder: "/nowhere" })).toMatchObject({
    ending: 1,
    output: expect.stringContaining("/nowhere"),
  });
  await expect(run(link, "echo \0")).rejects.toMatchObject({ code: "invalid_arguments" });
});

test.each([
  ["exit 3", 3],
  ["exec true", 0],
  ["exec >&- 2>&-", 0],
  ["echo 'unclosed", 2],
  ["kill 0", 143],
  ["kill -INT $$", 130],
  [`printf ${randomUUID()}0000; exit 5`, 5],
  // The guard keeps this from ever running outside a pid namespace.
  ['[ "$SANDBOX_RUNTIME" ] && [ $$ -lt 500 ] && kill -9 -1', "lost"],
])("the command after case %# is not confused", async (text, ending) => {
  expect((await run(link, text)).ending).toBe(ending);
  expect(await run(link, "echo next")).toEqual({ output: "next\n", ending: 0, jobs: false });
});

test("keeps the head and the tail of long output", async () => {
  const { output } = await run(link, "echo first; yes | head -c 20000000; echo last");
  expect(output).toMatch(/^first\n[y\n]+\[19970011 characters left out.*\n[y\n]+last\n$/);
  expect(output.length).toBeLessThan(30_200);
});

test("a background job lives on, and its output comes, limited, with the next command", async () => {
  const job = "(until [ -e go ]; do sleep 0.02; done; yes | head -c 5000000; echo late; touch done) &";
  expect(await run(link, job)).toEqual({ output: "", ending: 0, jobs: true });
  writeFileSync(join(work, "go"), "");
  await until(() => expect(existsSync(join(work, "done"))).toBe(true));
  const { output } = await run(link, "echo now");
  expect(output).toMatch(/left out.*late\nnow\n$/s);
  await until(async () => expect((await run(link, "true")).jobs).toBe(false));
});

test.each(["timed_out", "cancelled"])("%s ends processes that have left the group", async (ending) => {
  const name = randomUUID();
  expect((await run(link, `(setsid bash -c 'exec -a ${name} sleep 600' >/dev/null 2>&1 &)`)).jobs).toBe(true);
  expect(processesWith(name)).not.toEqual([]);
  const stop = new AbortController();
  const running = run(link, "sleep 600", {
    signal: stop.signal,
    limitMs: ending === "timed_out" ? 100 : 30_000,
  });
  await expect(run(link, "true")).rejects.toMatchObject({ code: "internal_error" });
  if (ending === "cancelled") stop.abort();
  expect(await running).toMatchObject({ ending, jobs: false });
  await until(() => expect(processesWith(name)).toEqual([]));
  expect((await run(link, "echo next")).output).toBe("next\n");
});

test("a shell that cannot start is refused, and the earlier one does not come back", async () => {
  await expect(link.startShell(layout({ folder: "/nowhere" }))).rejects.toMatchObject({
    code: "sandbox_unavailable",
    message: expect.stringContaining("/nowhere"),
  });
  await expect(run(link, "true")).rejects.toMatchObject({ code: "sandbox_unavailable" });
});
