import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { locateHome, prepareHome } from "@boxmaker/servicekit";
import { onTestFinished, vi } from "vitest";
import { quickNode } from "../../../scripts/tests/quick-node.ts";
import { stopServices } from "../src/services/companions.ts";

export const BX = join(import.meta.dirname, "../dist/bx.cjs");

/**
 * A user's home, Boxmaker's home and a workspace, for the built `bx`. When the test ends its commands
 * and its broker are stopped and the folders go. In `grants` and `settings`, `$WS` is the workspace.
 */
export function makePlace({
  grants = undefined,
  settings = undefined,
  files = {},
  command: [program, ...words] = [process.execPath, BX],
  at = mkdtempSync(join(tmpdir(), "bx-")),
} = {}) {
  const root = realpathSync(at);
  const home = locateHome(join(root, "home"));
  const userHome = join(root, "user");
  const workspace = join(root, "shop");
  mkdirSync(userHome);
  mkdirSync(workspace);
  const env = {
    ...quickNode(),
    PATH: process.env.PATH,
    TMPDIR: tmpdir(),
    HOME: userHome,
    BX_HOME: home.root,
  };
  const commands = [];

  onTestFinished(async () => {
    for (const { child } of commands) child.kill("SIGKILL");
    await Promise.all(commands.map(({ done }) => done));
    await stopServices(home);
    rmSync(root, { recursive: true, force: true });
  });

  function writeInHome(file, text) {
    prepareHome(home);
    writeFileSync(file, text.replaceAll("$WS", workspace));
  }

  const place = {
    root,
    home,
    userHome,
    workspace,
    env,
    /** Writes a file, relative to the workspace, and returns its full path. */
    write(name, content) {
      const path = join(workspace, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
      return path;
    },
    setGrants: (text, name = "test.toml") => writeInHome(join(home.grants, name), text),
    setSettings: (text) => writeInHome(home.settings, text),

    /** Starts `bx`. Its standard input stays open unless `input` is given. */
    start(args, { input = undefined, cwd = workspace, env: more = {} } = {}) {
      const child = spawn(program, [...words, ...args], { cwd, env: { ...env, ...more } });
      const command = {
        child,
        stdout: "",
        stderr: "",
        /** Resolves to `{code, signal, stdout, stderr, json}`; `json` parses `stdout` when it is read. */
        done: once(child, "close").then(([code, signal]) =>
          Object.defineProperty({ code, signal, stdout: command.stdout, stderr: command.stderr }, "json", {
            get: () => JSON.parse(command.stdout),
          }),
        ),
        /** Resolves to the match, once either stream shows `pattern`. */
        shows: (pattern) =>
          vi.waitFor(
            () => {
              const seen = `${command.stdout}\n${command.stderr}`;
              const match = seen.match(pattern);
              if (!match) throw new Error(`bx ${args.join(" ")} has not shown ${pattern}:\n${seen}`);
              return match;
            },
            { timeout: 45_000, interval: 10 },
          ),
      };
      for (const name of ["stdout", "stderr"]) {
        child[name].setEncoding("utf8").on("data", (text) => {
          command[name] += text;
        });
      }
      // A command may end without reading its input.
      child.stdin.on("error", () => {});
      if (input !== undefined) child.stdin.end(input);
      commands.push(command);
      return command;
    },
    /** Runs `bx` to its end. */
    run: (args, options = {}) => place.start(args, { input: "", ...options }).done,
    bx: (...args) => place.run(args),
    call: (tool, args, ...more) => place.bx("call", tool, JSON.stringify(args), "--session", "s", ...more),
    decide: (tool, args, ...more) =>
      place.bx("decide", tool, JSON.stringify(args), "--session", "s", ...more),
  };
  if (grants !== undefined) place.setGrants(grants);
  if (settings !== undefined) place.setSettings(settings);
  for (const [name, content] of Object.entries(files)) place.write(name, content);
  return place;
}
