import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { Grant } from "@boxmaker/bxcore";
import { onTestFinished } from "vitest";
import { loadGrant } from "../../../src/policy/compile.ts";
import { GrantIndex } from "../../../src/policy/grant-index.ts";
import { Roster } from "../../../src/policy/roster.ts";
import { Viewer } from "../../../src/sandbox/view/viewer.ts";

export const PRIVATE = { class: "private", untrusted: false };

export function policyOf(written, controls = {}) {
  const grants = written.map((grant, at) =>
    loadGrant(Grant.parse({ name: `g${at}`, ...grant }), "test.toml", new Roster(), () => {}),
  );
  return { grants, index: new GrantIndex(grants), controls: { sealed: [], readOnly: [], ...controls } };
}

/** A folder `ws` with these files, in a scratch folder of its own. */
export function workspace(files = [], more = (_ws) => [], controls = (_ws) => ({})) {
  const top = realpathSync(mkdtempSync(join(tmpdir(), "view-")));
  onTestFinished(() => rmSync(top, { recursive: true, force: true }));
  const ws = join(top, "ws");
  mkdirSync(ws);
  const write = (path, text = `text of ${path}`) => {
    mkdirSync(dirname(join(ws, path)), { recursive: true });
    writeFileSync(join(ws, path), text);
  };
  for (const path of files) write(path);
  const env = { PATH: process.env.PATH, HOME: top, GIT_CONFIG_NOSYSTEM: "1" };
  const settings = "[user]\nname=A\nemail=a@example.test\n[protocol.file]\nallow=always\n";
  writeFileSync(join(top, ".gitconfig"), settings);
  const sh = (script) =>
    execFileSync("sh", ["-ec", script], { cwd: ws, env, encoding: "utf8", stdio: "pipe" });
  const own = { tool: ["shell", "read_file"], paths: [ws], result: PRIVATE };
  const policy = policyOf([own, ...more(ws)], controls(ws));
  const viewer = new Viewer();
  const query = { policy, roots: { writable: [ws], readable: [] }, class: "private", stored: [] };
  const look = (other = {}) => viewer.look({ ...query, ...other });
  const short = (paths) => paths.map((path) => relative(ws, path)).sort();
  return { top, ws, write, sh, look, short };
}
