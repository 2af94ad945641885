import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { dirname } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { WorkerLink } from "../../../src/sandbox/worker/link.ts";
import { WorkerPool } from "../../../src/sandbox/worker/pool.ts";
import { probeSandbox } from "../../../src/sandbox/worker/probe.ts";
import { findPrograms, shipped } from "../../../src/sandbox/worker/programs.ts";
import { unavailable } from "../../../src/sandbox/worker/unavailable.ts";
import { place } from "./place.ts";
import { processesWith } from "./processes.ts";

const { pool, layout, run, home, work, write } = place();
const JOB = '(exec -a "$SSL_CERT_FILE" sleep 600) & printf %s "$SSL_CERT_FILE"';
const scratchOf = ({ output }) => dirname(dirname(output));
const remains = (scratch) => [
  ...processesWith(scratch),
  ...[scratch].filter(existsSync),
  ...readdirSync(work),
];
const vanishes = (scratch) => vi.waitFor(() => expect(remains(scratch)).toEqual([]), { timeout: 20_000 });

test("closing leaves nothing", async () => {
  const link = await pool.take();
  await link.startShell(layout());
  const scratch = scratchOf(await run(link, JOB));
  expect(processesWith(scratch).join()).toContain("socat UNIX-LISTEN");
  expect(processesWith(scratch).join()).toMatch(/LISTEN:3128\S+ UNIX-CONNECT:\S+srt-mux-/);
  await link.close();
  expect(existsSync(scratch)).toBe(false);
  await vanishes(scratch);
});

test("a worker that is given back serves another sandbox, with none of the last one's ways out", async () => {
  await using own = new WorkerPool(home);
  const link = await own.take();
  link.onAttempt = async () => ({ allow: true });
  const ways = async () => {
    const text = (await link.launch(layout())).argv.join(" ");
    return [/claude-http-\w+\.sock/, /:[\da-f]{32}@/].map((pattern) => pattern.exec(text)[0]);
  };
  const silent = createServer({ allowHalfOpen: true }).listen(0, "127.0.0.1");
  onTestFinished(() => void silent.close());
  await once(silent, "listening");
  await link.startShell(layout());
  const dialled = once(silent, "connection");
  await run(link, `curl -sp 127.0.0.1:${silent.address().port} &`);
  const [tunnel] = await dialled;
  onTestFinished(() => void tunnel.destroy());
  const cut = once(tunnel.resume(), "end");
  const before = await ways();
  await own.giveBack(link);
  await cut;
  expect(await own.take()).toBe(link);
  expect(new Set([...before, ...(await ways())]).size).toBe(4);
  expect(await link.onAttempt()).toMatchObject({ allow: false });
});

test("a home whose path has a space still gives a sandbox its proxy", async () => {
  const link = await WorkerLink.start({ ...home, sandboxHomes: `${home.root} a,b` }, { trial: false });
  onTestFinished(() => link.close());
  await link.startShell(layout());
  expect((await run(link, "curl -s site.invalid")).output).toContain("could not decide");
});

test("a relay that is late for the library is started again", async () => {
  const socat = `#!/bin/sh\ncase $1 in UNIX-LISTEN*) mkdir "$0.once" && exit ;; esac\nexec ${findPrograms().linux.socat} "$@"`;
  const file = write("late/socat", socat);
  chmodSync(file, 0o700);
  vi.stubEnv("PATH", `${dirname(file)}:${process.env.PATH}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  await (await WorkerLink.start(home, { trial: false })).close();
  expect(existsSync(`${file}.once`)).toBe(true);
});

test("a killed worker leaves nothing, and its command is lost", async () => {
  const link = await pool.take();
  await link.startShell(layout());
  const scratch = scratchOf(await run(link, JOB));
  const running = run(link, "sleep 600");
  process.kill(link.pid, "SIGKILL");
  expect((await running).ending).toBe("lost");
  await link.gone;
  await vanishes(scratch);
});

test.each(["the broker", "the broker and its worker"])("killing %s leaves nothing", async (whom) => {
  const script = `
    const { WorkerLink } = await import(${JSON.stringify(new URL("../../../src/sandbox/worker/link.ts", import.meta.url))});
    const [home, layout, text] = JSON.parse(process.argv[1]);
    const link = await WorkerLink.start(home, { trial: false });
    await link.startShell(layout);
    const { output } = await link.exec({ text, folder: "/", limitMs: 30000 }, new AbortController().signal);
    console.log(JSON.stringify({ output, pid: link.pid }));`;
  const broker = spawn(process.execPath, [
    "--input-type=module",
    "-e",
    script,
    JSON.stringify([home, layout(), JOB]),
  ]);
  onTestFinished(() => void broker.kill("SIGKILL"));
  const said = JSON.parse((await once(broker.stdout, "data"))[0]);
  if (whom.endsWith("worker")) process.kill(said.pid, "SIGKILL");
  broker.kill("SIGKILL");
  await vanishes(scratchOf(said));
});

test("refuses with the cause and the fix", async () => {
  vi.stubEnv("PATH", work);
  onTestFinished(() => void vi.unstubAllEnvs());
  const refusal = {
    code: "sandbox_unavailable",
    message: expect.stringMatching(/bwrap, socat, rg.*apt install.*runbook.md#sandbox-unavailable$/),
  };
  await expect(probeSandbox(home)).rejects.toMatchObject(refusal);
  await expect(new WorkerPool(home).take()).rejects.toMatchObject(refusal);
  expect(() => shipped("#sandbox-vendor/seccomp/none/apply-seccomp")).toThrow(
    "missing from this installation",
  );
  expect(unavailable("bwrap: setting up uid map: Permission denied\n").message).toMatch(
    /AppArmor.*container/,
  );
});
