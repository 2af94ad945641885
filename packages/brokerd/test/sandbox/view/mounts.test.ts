import { homedir } from "node:os";
import { expect, test } from "vitest";
import { rootsOf } from "../../../src/sandbox/view/mounts.ts";
import { policyOf, workspace } from "./workspace.ts";

function roots(paths, others = [], controls = {}) {
  const policy = policyOf([{ tool: "shell", paths }, ...others], controls);
  return rootsOf(policy, policy.grants.slice(0, 1), "/", "private", Date.now());
}

test("wildcards are expanded, and what is missing or has an inner ** gives no mount", () => {
  const { ws, sh, short } = workspace(["a/one/f", "a/two/f", "b/f", "c/d/e/f", "out/f"]);
  sh("ln -s ../out a/link");
  const { writable } = roots([`${ws}/a/*`, `${ws}/b/**`, `${ws}/c/**/e`, `${ws}/gone`]);
  expect(short(writable)).toEqual(["a/one", "a/two", "b"]);
});

test("a root follows the person's link, but none that lies in a workspace", () => {
  const { ws, sh, short } = workspace(["project/f", "outside/f"]);
  sh("ln -s project mine; ln -s ../outside project/sub; ln -s project/sub via");
  const reading = { tool: "read_file", paths: [`${ws}/project/sub`] };
  const { writable, readable } = roots([`${ws}/mine`, `${ws}/mine/sub`, `${ws}/via`], [reading]);
  expect([short(writable), readable]).toEqual([["project"], []]);
});

test("a protected place is refused as a writable root", () => {
  const { ws } = workspace(["home/in/f", "code/f", ".vscode/f"]);
  const controls = { sealed: [`${ws}/home`], readOnly: [`${ws}/code`] };
  for (const path of ["/", `${ws}/home/in`, `${ws}/code`, `${ws}/.vscode`])
    expect(() => roots([path], [], controls)).toThrow(expect.objectContaining({ code: "protected_path" }));
});

test("only plain, live reading grants within the class are mounted, and no other project", () => {
  const { ws, short } = workspace(
    ["mine", "docs", "ask", "args", "old", "secret", "other"].map((one) => `${one}/f`),
  );
  const read = (name, more = {}) => ({ tool: "read_file", paths: [`${ws}/${name}`], ...more });
  const { readable } = roots(
    [`${ws}/mine`],
    [
      ...["mine", "docs", "other"].map((name) => read(name)),
      read("ask", { mode: "ask" }),
      read("args", { args: { offset: [1] } }),
      read("old", { expires: new Date(1) }),
      read("secret", { result: { class: "secret" } }),
      { tool: "shell", paths: [`${ws}/other`] },
      { tool: "read_file", paths: [homedir()] },
    ],
  );
  expect(short(readable)).toEqual(["docs"]);
});
