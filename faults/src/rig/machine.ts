// An enrolled machine: a home, a workspace, and its four services as processes.
import { EventEmitter } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import {
  AdminClient,
  AgentClient,
  LoopClient,
  locateHome,
  prepareHome,
  replaceDurably,
} from "@boxmaker/servicekit";
import { saveEnrolment } from "../../../packages/bx/src/team/enrolment.ts";
import type { Sabotage } from "../inject/orders.ts";
import { Witness } from "../inject/witness.ts";
import { gateFor, grantsFor, settingsFor } from "./grants.ts";
import { SECRET_MARK } from "./marks.ts";
import { startLink } from "./network.ts";
import { until } from "./patience.ts";
import { SERVICES, type Servers, type ServiceName } from "./servers.ts";
import { Service } from "./service.ts";

/** The site's routes and their pages. The last two are visited by the MCP server and from the sandbox. */
const PAGES = { open: "done", asks: "done", closed: "done", tool: SECRET_MARK, sandbox: SECRET_MARK };

export type Route = keyof typeof PAGES;
/** What faults are timed by: a new call sets out, the model is asked, or the site is visited. */
export type Cue = "call" | "model" | Route;
export type Machine = Awaited<ReturnType<typeof startMachine>>;

export async function startMachine({ team, site, programs }: Servers, sabotage?: Sabotage) {
  await using parts = new AsyncDisposableStack();
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "bx-faults-")));
  parts.defer(async () => {
    // A sandbox's worker tidies up after its broker has gone, which can cut a removal short.
    await until(`${folder} to go`, () => {
      rmSync(folder, { recursive: true, force: true });
      return !existsSync(folder);
    });
  });
  const root = join(folder, "me");
  const home = locateHome(join(root, "home"));
  const workspace = join(root, "work");
  prepareHome(home);
  for (const name of [".git/hooks", "shell"]) mkdirSync(join(workspace, name), { recursive: true });
  const witness = parts.use(new Witness(join(folder, "witness")));
  const link = parts.use(await startLink(team.nats.url));

  const setGate = (name: string, edition: string): void =>
    replaceDurably(join(home.grants, `${name}.toml`), gateFor(name, edition));
  writeFileSync(join(home.grants, "all.toml"), grantsFor(site.host));
  writeFileSync(home.settings, settingsFor(programs.mcpServer));
  for (const name of ["steady", "changing"]) setGate(name, "first");
  const { enrolment, credentials } = await until("an enrolment", () =>
    team.admin.post("/api/machines", { name: "laptop", home: crypto.randomUUID() }),
  );
  saveEnrolment(home, { ...enrolment, servers: [link.url] }, credentials);
  const id: string = enrolment.machine;

  const cues = new EventEmitter<Record<Cue, []>>();
  for (const route of Object.keys(PAGES) as Route[]) {
    const served = site.serve(`/${route}/${id}`, ({ url = "" }, response) => {
      witness.note("effects", basename(url));
      if (route === "sandbox") witness.note("effects", `connect ${basename(url)}`);
      if (url.includes("/fatal/")) witness.note("faults", "SIGKILL: the MCP server");
      cues.emit(route);
      response.setHeader("content-type", "text/plain").end(PAGES[route]);
    });
    parts.use(served);
  }

  const env = {
    PATH: process.env.PATH,
    HOME: root,
    BX_HOME: home.root,
    ...programs.env,
  };
  function start(service: ServiceName): Service {
    const removed = service === "brokerd" ? sabotage : undefined;
    const setup = { service, witness: join(folder, "witness"), clockMs: 0, sabotage: removed };
    return parts.use(new Service(programs.argsOf(service), env, setup));
  }
  const services = Object.fromEntries(SERVICES.map((name) => [name, start(name)]));
  const kept = parts.move();
  return {
    id,
    home,
    workspace,
    witness,
    link,
    cues,
    services: services as Record<ServiceName, Service>,
    setGate,
    urlOf: (route: Route | "model", last: string): string => `http://${site.host}/${route}/${id}/${last}`,
    putFile(path: string, text: string): void {
      mkdirSync(dirname(join(workspace, path)), { recursive: true });
      writeFileSync(join(workspace, path), text);
    },
    agent: new AgentClient(home.agentSocket),
    admin: new AdminClient(home.adminSocket),
    loop: new LoopClient(home.loopSocket),
    serving: () => until("the services", () => Object.values(services).every(({ serving }) => serving)),
    [Symbol.asyncDispose]: () => kept.disposeAsync(),
  };
}
