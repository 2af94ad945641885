import { execFile, execFileSync, spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, cpSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { BX } from "../harness.ts";

const NOBODY = 65_534;
const DROP = ["setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups"];

/** Runs `bx` in `place` as someone who is not root. As root, that is `nobody`, who is given the place. */
export function unprivileged(place, moreEnv) {
  const asRoot = process.getuid() === 0;
  const [node, bx] = asRoot ? handOver(place) : [process.execPath, BX];
  const [program, ...words] = [...(asRoot ? DROP : []), node, bx];
  // The checkout may be closed to that user.
  const { NODE_OPTIONS, NODE_COMPILE_CACHE, ...plain } = place.env;
  const env = { ...plain, ...moreEnv, PATH: `${dirname(node)}:/usr/bin:/bin:${place.env.PATH}` };
  return (...args) =>
    new Promise((resolve) => {
      execFile(program, [...words, ...args], { cwd: place.workspace, env }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr }),
      ).stdin.end();
    });
}

/** The checkout and Node may be under root's home, so what `nobody` cannot run is copied. */
function handOver({ root }) {
  const runs = (...words) => spawnSync(DROP[0], [...DROP.slice(1), ...words]).status === 0;
  let [node, bx] = [process.execPath, BX];
  if (!runs(node, "-v")) {
    node = join(root, "node/bin/node");
    mkdirSync(dirname(node), { recursive: true });
    copyFileSync(process.execPath, node);
    const libraries =
      execFileSync("ldd", [process.execPath], { encoding: "utf8" }).match(/(?<==> )\/\S+/g) ?? [];
    for (const library of libraries.filter((file) => !runs("test", "-r", file)))
      cpSync(library, join(root, "node/lib", basename(library)), { dereference: true });
    if (!runs("test", "-x", "/usr/bin/npm")) {
      const cli = realpathSync(execFileSync("sh", ["-c", "command -v npm"], { encoding: "utf8" }).trim());
      cpSync(join(cli, "../.."), join(root, "node/lib/node_modules/npm"), { recursive: true });
      symlinkSync("../lib/node_modules/npm/bin/npm-cli.js", join(root, "node/bin/npm"));
    }
  }
  if (!runs("test", "-r", BX)) {
    for (const name of ["dist", "package.json"])
      cpSync(join(BX, "../..", name), join(root, "bx", name), { recursive: true });
    bx = join(root, "bx/dist/bx.cjs");
  }
  chmodSync(root, 0o755);
  execFileSync("chown", ["-R", `${NOBODY}:${NOBODY}`, root]);
  return [node, bx];
}
