// The package as a user gets it: installed by npm outside the checkout, and run by its own binary.
import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { PACKAGE } from "../library/project.ts";

const run = promisify(execFile);
const PATH = `${dirname(process.execPath)}${delimiter}${process.env.PATH}`;

async function pack(folder) {
  return (await run(process.execPath, [join(PACKAGE, "build/pack.ts"), folder])).stdout.trim();
}

/** Installs BX_TEST_PACKAGE, or else a tarball of the last build, into a prefix and into a project. */
export async function installInto(root) {
  const [prefix, project] = [join(root, "prefix"), join(root, "project")];
  const given = process.env.BX_TEST_PACKAGE;
  const source = given ?? (await pack(root));
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), '{ "type": "module" }');
  const inherited = Object.entries(process.env).filter(([name]) => !/^npm_(?!config_registry)/.test(name));
  // With no cache and no network, a tarball that needed anything else would fail.
  const flags = ["--no-audit", "--no-fund", ...(given ? [] : ["--offline", "--cache", join(root, "cache")])];
  const npm = (...args) =>
    run("npm", ["install", ...flags, ...args, source], {
      cwd: project,
      env: { ...Object.fromEntries(inherited), PATH },
    });
  await Promise.all([npm("--global", "--prefix", prefix), npm()]);
  return {
    project,
    PATH,
    global: { bx: join(prefix, "bin/bx"), folder: join(prefix, "lib/node_modules/boxmaker") },
    local: { bx: join(project, "node_modules/.bin/bx"), folder: join(project, "node_modules/boxmaker") },
  };
}
