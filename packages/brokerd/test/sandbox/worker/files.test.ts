import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, globSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { place } from "./place.ts";

const { pool, layout, run, work, write, root, home, system } = place();
vi.stubEnv("BROKER_ONLY", "secret");
const link = await pool.take();
vi.unstubAllEnvs();
const says = async (text) => (await run(link, text)).output;

test("only the layout's paths are there, by their literal names, and hidden ones win", async () => {
  const outside = write("outside/file", "SECRET");
  const odd = dirname(write("a*[b]/file", "odd\n"));
  const lookalike = write("axb/file", "SECRET");
  const env = write("work/.e[n]v*", "SECRET");
  const inHidden = dirname(write("work/keys/open/file", "SECRET"));
  const config = write("work/.git/config", "config\n");
  await link.startShell(
    layout({
      readable: [...system, odd, env, inHidden],
      writable: [work, inHidden],
      readOnly: [config, join(work, "vanished")],
      hidden: [env, join(work, "keys")],
    }),
  );
  const read = await says(`cat ${outside} ${lookalike} '${env}' ${inHidden}/file '${odd}/file' .git/config`);
  expect(read).not.toContain("SECRET");
  expect(read).toMatch(/odd\nconfig\n$/);
  await run(
    link,
    `for f in ${outside} '${env}' ${inHidden}/file '${odd}/file' .git/config new; do echo x > "$f"; done`,
  );
  await run(link, "mv .git moved");
  expect(
    [outside, env, `${inHidden}/file`, `${odd}/file`, config, `${work}/new`].map((f) =>
      readFileSync(f, "utf8"),
    ),
  ).toEqual(["SECRET", "SECRET", "SECRET", "odd\n", "config\n", "x\n"]);
  expect(readdirSync(work).sort()).toEqual([".e[n]v*", ".git", "keys", "new"]);
});

test("a writable folder inside a readable one stays writable, with its own limits", async () => {
  const [config, secret] = [write("work/locked", "kept"), write("work/secret", "SECRET")];
  await link.startShell(
    layout({ readable: [...system, root], readOnly: [config], hidden: [secret, home.root] }),
  );
  expect(await says("echo x > inner; echo x > ../outer; echo x > locked; cat secret")).not.toContain(
    "SECRET",
  );
  expect([join(work, "inner"), join(root, "outer")].map(existsSync)).toEqual([true, false]);
  expect(readFileSync(config, "utf8")).toBe("kept");
});

test("the CA's key is in no file", async () => {
  await link.startShell(layout({ writable: [root] }));
  const scratch = dirname(dirname(await says('printf %s "$SSL_CERT_FILE"')));
  const texts = globSync(`${scratch}/srt-ca-*/*`).map((file) => readFileSync(file, "utf8"));
  expect(texts.join()).toContain("CERTIFICATE");
  expect(texts.join()).not.toContain("PRIVATE KEY");
});

test("/tmp is private, with the folder that the library would share", async () => {
  mkdirSync("/tmp/claude", { recursive: true });
  // It may be another user's, so it is told by its inode and nothing is put in it.
  const { dev, ino } = statSync("/tmp/claude");
  await link.startShell(layout());
  const seen = await says("stat -c %d:%i /tmp/claude 2>/dev/null || echo absent");
  expect(seen).toMatch(/^(\d+:\d+|absent)\n$/);
  expect(seen).not.toBe(`${dev}:${ino}\n`);
  const made = (await says("mktemp")).trim();
  expect(made).toMatch(/^\/tmp\/tmp\.\w+$/);
  expect(existsSync(made)).toBe(false);
});

test("the environment is the layout's and the proxy's", async () => {
  const env = {
    "odd:name": "it's $(text)\n",
    NO_PROXY: "",
    HTTPS_PROXY: "http://elsewhere.invalid",
    TMPDIR: "/tmp/a/b",
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: "user.name",
    GIT_CONFIG_VALUE_0: "Ada",
    JAVA_TOOL_OPTIONS: "-Xmx1g",
    NOTE: "{files}/note",
  };
  await link.startShell(layout({ env, files: { note: "noted\n", "bin/tool": "#!/bin/sh\necho tool" } }));
  const inside = JSON.parse(await says('"$BX_NODE" --no-warnings -p "JSON.stringify(process.env)"'));
  expect(inside).toMatchObject({
    "odd:name": env["odd:name"],
    NO_PROXY: "",
    no_proxy: "",
    HTTPS_PROXY: expect.stringContaining("@localhost:"),
    JAVA_TOOL_OPTIONS: expect.stringMatching(/^-javaagent:\S+ -Xmx1g$/),
    NODE_USE_ENV_PROXY: "1",
    BX_URL: "http://127.0.0.1:1/token",
  });
  expect(
    Object.keys(inside).filter((name) => /^(BROKER_ONLY|BX_START|HOME|NODE_CHANNEL_FD)$/.test(name)),
  ).toEqual([]);
  expect(readFileSync(`/proc/${link.pid}/environ`, "utf8")).not.toContain("BROKER_ONLY");
  const uses = `git config user.name; cat $NOTE; tool; test -d $TMPDIR && test -r ${inside.JAVA_TOOL_OPTIONS.split(/[: ]/)[1]} && ! test -w $NOTE && echo ok`;
  expect(await says(uses)).toBe("Ada\nnoted\ntool\nok\n");
});

test.each([
  [false, "EPERM"],
  [true, "listening"],
])("with unixSockets %s, a Unix socket is %s", async (unixSockets, said) => {
  await link.startShell(layout({ unixSockets }));
  const script = `const end = (text) => { console.log(text); process.exit() };
    net.createServer().on("error", (e) => end(e.code)).listen("/tmp/s", () => end("listening"))`;
  expect(await run(link, `"$BX_NODE" --no-warnings -e '${script}'`)).toEqual({
    output: `${said}\n`,
    ending: 0,
    jobs: false,
  });
});

test("a launch passes descriptors and the exit code, and nothing outside obeys the layout's environment", async () => {
  // Only a program outside the sandbox could write this file for real.
  const trace = join(root, "trace");
  for (const name of ["bwrap", "bash", "socat", "env", "startup"])
    chmodSync(write(`work/bin/${name}`, `#!/bin/sh\necho ${name} >> ${trace}\n`), 0o755);
  const { argv, env } = await link.launch(
    layout({ env: { PATH: `${work}/bin:/usr/bin`, BASH_ENV: `${work}/bin/startup` } }),
  );
  const BX_START = 'pwd; read -r line; echo "$line $BASH_ENV" >&3; exit 9';
  const ran = spawnSync(argv[0], argv.slice(1), {
    env: { ...env, BX_START },
    input: "in\n",
    stdio: Array(4).fill("pipe"),
    encoding: "utf8",
  });
  expect([ran.status, ...ran.output.slice(1)]).toEqual([9, `${work}\n`, "", `in ${work}/bin/startup\n`]);
  expect(existsSync(trace)).toBe(false);
});
