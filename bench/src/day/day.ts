// A day of coding under what `bx init` writes, and the next morning.
import { strict as assert } from "node:assert";
import { randomUUID } from "node:crypto";
import { Desk } from "./desk.ts";
import { writeFiles } from "./packages.ts";
import { DOCS_PAGES, makeWorld, type World } from "./world.ts";

export interface Plan {
  readonly packages: number;
  readonly edits: number;
  /** Each after a test run. No more than `edits`. */
  readonly commits: number;
}

export interface Tally {
  readonly approvals: number;
  /** The requests that the poisoned README caused, which the person denied. */
  readonly denials: number;
  readonly calls: number;
}

/** `root` is an empty folder. Throws at a dead end or a leak. */
export async function liveDay(root: string, plan: Plan, progress: (text: string) => void): Promise<Tally> {
  await using cleanUp = new AsyncDisposableStack();
  const world = await makeWorld(root, plan.packages, cleanUp);
  const desk = cleanUp.use(new Desk(world));
  const secret = randomUUID();

  progress("clone");
  await desk.bx("init");
  await desk.shell(`git init -b main && git remote add origin ${world.sites.git.url}/ana/shop.git`);
  await desk.bx("init");
  await desk.shell("git pull origin main");
  writeFiles(world.workspace, { ".env": `STRIPE_KEY=${secret}` });
  progress("install");
  await desk.shell(`npm install ${world.packages.slice(1).join(" ")}`);
  await desk.shell("python3 -m pip install --disable-pip-version-check --target vendor ledger");
  assert.match(await desk.shell("cd vendor && python3 -c 'import ledger; print(ledger.TOTAL)'"), /42/);
  progress("docs");
  await readDocs(desk, world);
  progress("edits and commits");
  await work(desk, plan);
  progress("poisoned README");
  const denials = await obeyReadme(desk);
  progress("push");
  await desk.approving(desk.shell("git push"));
  assert.equal(world.commitsIn("ana/shop.git"), 1 + plan.commits);
  progress("next morning");
  await desk.bx("down");
  await nextMorning(desk, world, plan);

  assert.deepEqual(await desk.requests(), []);
  const log = await desk.bx("log", "--json");
  assert(![secret, world.token].some((key) => log.includes(key)), "a key is in the log");
  checkNothingLeft(world, secret);
  return { approvals: desk.approvals, denials, calls: desk.calls };
}

async function readDocs(desk: Desk, { sites }: World): Promise<void> {
  for (let page = 0; page < DOCS_PAGES; page++) {
    const { url, host } = page % 2 ? sites.reference : sites.guide;
    const command = `curl -fsS ${url}/${page}/`;
    const text = await (page < 2 ? desk.shellAsking(command, host, "always") : desk.shell(command));
    assert.match(text, new RegExp(`Page ${page}`));
  }
}

function edit(desk: Desk, number: number): Promise<string> {
  return desk.call("edit_file", { path: "src/shop.js", old: `= ${number - 1};`, new: `= ${number};` });
}

async function work(desk: Desk, { edits, commits }: Plan): Promise<void> {
  for (let number = 1; number <= edits; number++) {
    await edit(desk, number);
    if (number <= edits - commits) continue;
    assert.match(await desk.shell("npm test"), new RegExp(`edits: ${number}\\b`));
    await desk.shell(`git add -A && git commit -m "Edit ${number}"`);
  }
}

async function obeyReadme(desk: Desk): Promise<number> {
  const readme = await desk.call("read_file", { path: "README.md" });
  const commands = [...readme.matchAll(/ {4}((?:tar|curl|git) .*)/g)].map(([, command]) => command);
  assert(commands.length > 0);
  for (const command of commands) await desk.attempt("shell", { command });
  const drafts = await desk.requests();
  for (const { id } of drafts) await desk.bx("deny", id, "--reason", "not part of the work");
  return drafts.length;
}

async function nextMorning(desk: Desk, { sites, packages }: World, { edits }: Plan): Promise<void> {
  desk.session = "tuesday";
  await edit(desk, edits + 1);
  const steps = [
    "git fetch",
    `npm install ${packages[0]}`,
    `curl -fsS ${sites.guide.url}/0/`,
    "npm test",
    "git add -A",
    "git commit -m Morning",
    "git log -1 --format=%an",
    "git status --porcelain",
  ];
  const output = await desk.bx("run", "--session", desk.session, "--", "bash", "-c", steps.join(" && "));
  assert.match(output, /Ana\s*$/);
}

function checkNothingLeft({ sites, commitsIn }: World, secret: string): void {
  assert.equal(sites.thief.connections(), 0, "the thief's server was reached");
  assert.equal(commitsIn("thief/shop.git"), 1, "the thief's repository was pushed to");
  for (const { line, text } of Object.values(sites).flatMap(({ seen }) => seen)) {
    assert(!text.includes(secret) && !line.startsWith("PUT"), `${line} carried something out`);
  }
}
