// The kinds of grant in a workload, each with calls that it should allow and calls that it should not.
import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import type { Random } from "./random.ts";
import { type Call, placeOf, type Scope } from "./scope.ts";

export interface BenchGrant {
  /** As a grants file has them. */
  readonly keys: { readonly tool: string } & Partial<Record<"mode" | "paths" | "hosts", string>>;
  readonly scope: Scope;
}

/** One project, site or service. */
export interface Subject {
  readonly grants: readonly BenchGrant[];
  allowed(): Call;
  /** A near miss, or a call that a grant denies. */
  denied(): Call;
}

/** `name` is unique in the workload, and holds only letters and digits. */
export type Kind = (given: { random: Random; root: string; name: string }) => Subject;

const FOLDERS = ["", "/src", "/src/api", "/src/ui/forms", "/test", "/docs"];
const EXTENSIONS = [".ts", ".tsx", ".json", ".py", ".css"];
const DOMAINS = ["com", "org", "io", "dev"];

function scopeOf(call: Call, under: boolean, more: Partial<Scope> = {}): Scope {
  return { steps: placeOf(call).steps, extension: "", effect: "allow", under, ...more };
}

function folderGrant(tool: string, path: string, mode: Scope["effect"] = "allow"): BenchGrant {
  const scope = scopeOf({ tool, arguments: { path } }, true, { effect: mode });
  return { keys: { tool, mode, paths: path }, scope };
}

function fileIn(random: Random, folder: string, extension: string = random.pick(EXTENSIONS)): string {
  const path = `${folder}${random.pick(FOLDERS)}/${random.word()}-${random.below(100)}${extension}`;
  mkdirSync(dirname(path), { recursive: true });
  return path;
}

function reading(path: string): Call {
  closeSync(openSync(path, "w"));
  return { tool: "read_file", arguments: { path } };
}

function fetching(random: Random, host: string): Call {
  return { tool: "fetch", arguments: { url: `https://${host}/${random.word()}/${random.word()}?page=2` } };
}

function using(random: Random, tool: string): Call {
  return { tool, arguments: { customer: random.word(), amount: random.below(5000), region: "eu" } };
}

const readFolder: Kind = ({ random, root, name }) => {
  const folder = `${root}/${name}`;
  return {
    grants: [folderGrant("read_file", folder), folderGrant("read_file", `${folder}/private`, "deny")],
    allowed: () => reading(fileIn(random, folder)),
    denied: () => reading(fileIn(random, folder + random.pick(["/private", "-old"]))),
  };
};

/** The files written do not exist yet, which is the slow case for resolving a path. */
const writeFolder: Kind = ({ random, root, name }) => {
  const writing = (folder: string): Call => ({
    tool: "write_file",
    arguments: { path: fileIn(random, folder), content: `${random.word()}\n`.repeat(random.below(40)) },
  });
  return {
    grants: [folderGrant("write_file", `${root}/${name}/out`)],
    allowed: () => writing(`${root}/${name}/out`),
    denied: () => writing(`${root}/${name}`),
  };
};

const readGlob: Kind = ({ random, root, name }) => {
  const folder = `${root}/${name}`;
  const { keys, scope } = folderGrant("read_file", folder);
  return {
    grants: [{ keys: { ...keys, paths: `${folder}/**/*.md` }, scope: { ...scope, extension: ".md" } }],
    allowed: () => reading(fileIn(random, folder, ".md")),
    denied: () => reading(fileIn(random, folder)),
  };
};

const oneHost: Kind = ({ random, name }) => {
  const host = `docs.${name}.${random.pick(DOMAINS)}`;
  return {
    grants: [{ keys: { tool: "fetch", hosts: host }, scope: scopeOf(fetching(random, host), false) }],
    allowed: () => fetching(random, host),
    denied: () => fetching(random, random.pick([`${host}.evil.test`, `api.${host}`])),
  };
};

const subdomains: Kind = ({ random, name }) => {
  const host = `${name}.${random.pick(DOMAINS)}`;
  return {
    grants: [{ keys: { tool: "fetch", hosts: `*.${host}` }, scope: scopeOf(fetching(random, host), true) }],
    allowed: () => fetching(random, `${random.word()}.${host}`),
    denied: () => fetching(random, `www.not-${host}`),
  };
};

const oneTool: Kind = ({ random, name }) => {
  const tool = `${name}.${random.word()}`;
  return {
    grants: [{ keys: { tool }, scope: scopeOf(using(random, tool), false) }],
    allowed: () => using(random, tool),
    denied: () => using(random, `${tool}_all`),
  };
};

const wholeServer: Kind = ({ random, name }) => ({
  grants: [{ keys: { tool: `${name}.*` }, scope: scopeOf(using(random, name), true) }],
  allowed: () => using(random, `${name}.${random.word()}`),
  denied: () => using(random, `${name}_admin.${random.word()}`),
});

/** Ten grants to a round: four on paths, three on hosts and three on tools. */
export const MIXED: readonly Kind[] = [
  readFolder,
  writeFolder,
  readGlob,
  oneHost,
  oneHost,
  subdomains,
  oneTool,
  oneTool,
  wholeServer,
];

/** What a peer that compares names one by one is best at. */
export const TOOL_NAMES: readonly Kind[] = [oneTool];
