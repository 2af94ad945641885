import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { blocksOf, makeProject, PACKAGE, REPOSITORY, TSC } from "./project.ts";

/** A snippet's comments are what it prints. */
const promised = (code) => [...code.matchAll(/^ *(?:\/\/|#) (.*)$/gm)].map(([, line]) => line);

test("the library's page and the Python example run as shown, and end by themselves", async () => {
  const project = makeProject({ grants: blocksOf("library.md", "toml")[0] });
  const snippets = blocksOf("library.md", "ts");
  expect(snippets).toHaveLength(3);
  for (const code of snippets) {
    const running = project.exec(process.execPath, [project.write("snippet.mts", code)]);
    if (code.includes("waitMs")) await project.answer();
    expect(await running).toMatchObject({ code: 0, stdout: `${promised(code).join("\n")}\n` });
  }
  const required =
    'require("boxmaker").connect({ session: "c" }).state().then(({ taint }) => console.log(taint))';
  expect((await project.exec(process.execPath, [project.write("main.cjs", required)])).stdout).toBe(
    "public\n",
  );

  const python = project.exec("python3", [join(REPOSITORY, "examples/python/guard.py"), "py"]);
  await project.answer();
  expect(await python).toMatchObject({ code: 0, stdout: "order 17 is shipped\nrefunded 12\n" });
});

test("the API's page runs as shown", async () => {
  const project = makeProject({ grants: blocksOf("api.md", "toml")[0] });
  await project.connect().state();
  const [document, calls, ...more] = blocksOf("api.md", "sh");
  expect(more).toEqual([]);
  expect(JSON.parse((await project.exec("sh", ["-ec", document])).stdout).openapi).toBe("3.1.0");
  expect((await project.exec("sh", ["-ec", calls])).stdout).toBe(promised(calls).join(""));
  const [python] = blocksOf("api.md", "python");
  expect(await project.exec("python3", ["-c", python])).toMatchObject({
    code: 0,
    stdout: `${promised(python)}\n`,
  });
});

test("the declarations need no other package, and a guard keeps its function's types", async () => {
  const project = makeProject();
  const installed = join(project.workspace, "node_modules/boxmaker");
  rmSync(installed);
  for (const file of ["package.json", "dist/library.d.cts"])
    cpSync(join(PACKAGE, file), join(installed, file));
  for (const [n, code] of blocksOf("library.md", "ts").entries()) project.write(`snippet-${n}.mts`, code);
  project.write(
    "types.cts",
    `import { connect, type Denied } from "boxmaker";
    interface Order { order: number }
    const lookup = connect({ session: "s" }).guard("t", async (args: Order, loud?: boolean) => \`\${args.order}\${loud}\`);
    export const text: Promise<string> = lookup({ order: 1 }, true);
    // @ts-expect-error
    lookup({ order: "1" });
    // @ts-expect-error
    export const number: Promise<number> = lookup({ order: 1 });
    // @ts-expect-error
    export const code: Denied["code"] = "no_such_code";`,
  );
  const compilerOptions = { strict: true, noEmit: true, module: "node16", target: "es2022", types: [] };
  project.write("tsconfig.json", JSON.stringify({ compilerOptions }));
  expect(await project.exec(TSC, [])).toMatchObject({ code: 0, stdout: "" });
});
