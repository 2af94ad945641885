import { homedir } from "node:os";
import { expect, test } from "vitest";
import { writableRoots } from "../../../src/sandbox/view/mounts.ts";
import { readableRoots } from "../../../src/sandbox/view/readable.ts";
import { policyOf, workspace } from "./workspace.ts";

async function roots(paths, others = [], controls = {}) {
  const policy = policyOf([{ tool: "shell", paths }, ...others], controls);
  const writable = writableRoots(policy, policy.grants.slice(0, 1), "/");
  return { writable, ...(await readableRoots(policy, writable, "private", Date.now())) };
}

test("wildcards are expanded, and what is missing or has an inner ** gives no mount", async () => {
  const { ws, sh, short } = workspace(["a/one/f", "a/two/f", "b/f", "c/d/e/f", "out/f"]);
  sh("ln -s ../out a/link");
  const { writable } = await roots([`${ws}/a/*`, `${ws}/b/**`, `${ws}/c/**/e`, `${ws}/gone`]);
  expect(short(writable)).toEqual(["a/one", "a/two", "b"]);
});

test("a root follows the person's link, but none that lies in a workspace", async () => {
  const { ws, sh, short } = workspace(["project/f", "outside/f"]);
  sh("ln -s project mine; ln -s ../outside project/sub; ln -s project/sub via");
  const reading = { tool: "read_file", paths: [`${ws}/project/sub`] };
  const { writable, readable } = await roots([`${ws}/mine`, `${ws}/mine/sub`, `${ws}/via`], [reading]);
  expect([short(writable), readable]).toEqual([["project"], []]);
});

test("a protected place is refused as a writable root", async () => {
  const { ws } = workspace(["home/in/f", "code/f", ".vscode/f"]);
  const controls = { sealed: [`${ws}/home`], readOnly: [`${ws}/code`] };
  for (const path of ["/", `${ws}/home/in`, `${ws}/code`, `${ws}/.vscode`])
    await expect(roots([path], [], controls)).rejects.toMatchObject({ code: "protected_path" });
});

test("only plain, live reading grants within the class are mounted, and no other project", async () => {
  const { ws, short } = workspace(
    ["mine", "docs", "ask", "args", "old", "secret", "other"].map((one) => `${one}/f`),
  );
  const read = (name, more = {}) => ({ tool: "read_file", paths: [`${ws}/${name}`], ...more });
  const { readable } = await roots(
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

test("of too many readable paths, those nearest to the workspace are mounted", async () => {
  const far = Array.from({ length: 310 }, (_, at) => `far/${at}`);
  const { ws, short } = workspace([...far, "near/mine/f", "near/docs"]);
  const reading = { tool: "read_file", paths: [`${ws}/far/*`, `${ws}/near/docs`] };
  const { readable, unmounted } = await roots([`${ws}/near/mine`], [reading]);
  expect([readable.length, unmounted, short(readable).at(-1)]).toEqual([300, 11, "near/docs"]);
});

test("readable paths are remembered until one comes, goes, is re-pointed or expires", async () => {
  const { ws, sh, short } = workspace(["a/one", "b/f", "c/f", "brief"]);
  sh("ln -s b link");
  const policy = policyOf([
    { tool: "read_file", paths: [`${ws}/a/*`, `${ws}/late/f`, `${ws}/link/f`, `${ws}/c/f`] },
    { tool: "read_file", paths: [`${ws}/brief`], expires: new Date(2) },
  ]);
  const look = async (nowMs = 1) => (await readableRoots(policy, [], "private", nowMs)).readable;
  const first = await look();
  sh("touch unrelated");
  expect(await look()).toBe(first);
  expect(short(await look(2))).toEqual(["a/one", "b/f", "c/f"]);
  for (const [change, expected] of [
    ["touch a/two", "a/one a/two b/f c/f"],
    ["mkdir late; touch late/f", "a/one a/two b/f c/f late/f"],
    ["ln -sfn c link", "a/one a/two c/f late/f"],
    ["rm c/f", "a/one a/two late/f"],
  ]) {
    sh(change);
    expect(short(await look(2)).join(" ")).toBe(expected);
  }
});
