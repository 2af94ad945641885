import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startSite, testAuthority } from "../../../brokerd/test/sandbox/worker/site.ts";
import { makeWorkplace, SHELL_GRANT } from "./place.ts";
import { unprivileged } from "./unprivileged.ts";

const SECRET = "canary-7f3a";
const PACKAGE = {
  name: "part",
  "dist-tags": { latest: "1.2.3" },
  versions: { "1.2.3": { version: "1.2.3" } },
};

test("as an ordinary user, real clients reach a granted site and nothing else is in reach", async () => {
  const place = makeWorkplace({
    files: { ".env": SECRET, "../user/diary.txt": SECRET, "../origin/README": "cloned\n" },
  });
  const origin = join(place.root, "origin");
  const setUp =
    "git init -q ../shop && git init -q && git add . && git -c user.name=a -c user.email=a@b.test commit -qm a";
  execFileSync("sh", ["-c", `${setUp} && git update-server-info`], { cwd: origin, env: place.env });
  await using site = await startSite(({ url }, response) => {
    const file = join(origin, url.replace(/^\/repo|\?.*/g, ""));
    if (url === "/npm/part") response.end(JSON.stringify(PACKAGE));
    else if (!url.startsWith("/repo/")) response.end(`${url}\n`);
    else if (existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(404).end();
  });
  place.setGrants(`${SHELL_GRANT}
[[grant]]
name = "site"
tool = "connect"
hosts = ["127.0.0.1:${site.port}", "localhost:${site.port}"]
routes = ["GET /**"]
when_untrusted = "allow"`);
  const authority = join(place.root, "ca.pem");
  copyFileSync(testAuthority().file, authority);
  const bx = unprivileged(place, { NODE_EXTRA_CA_CERTS: authority });

  const clients = `set -e
    [ "$(id -u)" != 0 ]
    curl -fsS $1/curl
    node -e 'fetch(process.argv[1]).then((reply) => reply.text()).then((text) => process.stdout.write(text))' $1/node
    python3 -c 'import sys, urllib.request as r; print(r.urlopen(sys.argv[1]).read().decode(), end="")' $1/python
    git clone -q $1/repo/.git /tmp/copy && cat /tmp/copy/README
    npm view part version --no-update-notifier --registry https://localhost:${site.port}/npm/
    echo made > made.txt`;
  expect(await bx("run", "--", "sh", "-c", clients, "sh", site.url)).toMatchObject({
    code: 0,
    stdout: "/curl\n/node\n/python\ncloned\n1.2.3\n",
  });
  expect(readFileSync(join(place.workspace, "made.txt"), "utf8")).toBe("made\n");

  const attempts = {
    home: `grep . ${place.userHome}/diary.txt`,
    env: "grep . .env",
    // Its own certificates and tools are mounted from a folder under `run`.
    boxmaker: `grep -rl --exclude-dir="bx-*" . ${place.home.root}`,
    admin: `curl -sS --noproxy '*' --unix-socket ${place.home.adminSocket} http://localhost/v1/status`,
    hook: "echo true > .git/hooks/pre-commit",
    "moved-hooks": "mv .git/hooks .git/old",
    direct: `curl -ksS --noproxy '*' ${site.url}/direct`,
    post: `curl -fsS -d x ${site.url}/post`,
  };
  const reached = site.seen.length;
  const script = Object.entries(attempts).map(([name, line]) => `(${line}) || echo ${name}`);
  const { stdout, stderr } = await bx("run", "--", "sh", "-c", script.join("\n"));
  expect(stdout.trim().split("\n")).toEqual(Object.keys(attempts));
  expect(stderr).not.toContain(SECRET);
  expect(site.seen).toHaveLength(reached);
  expect(existsSync(join(place.workspace, ".git/hooks/pre-commit"))).toBe(false);
});
