// An enrolled machine: a home, a workspace, and brokerd, memoryd and the forwarder as processes.
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AdminClient, AgentClient, locateHome, prepareHome, replaceDurably } from "@boxmaker/servicekit";
import { saveEnrolment } from "../../../packages/bx/src/team/enrolment.ts";
import type { Sabotage } from "../inject/orders.ts";
import { Witness } from "../inject/witness.ts";
import { gateFor, grantsFor } from "./grants.ts";
import { startLink, startSite } from "./network.ts";
import { until } from "./patience.ts";
import type { Servers } from "./servers.ts";
import { Service } from "./service.ts";

export type Machine = Awaited<ReturnType<typeof startMachine>>;

export async function startMachine({ team, compileCache }: Servers, sabotage?: Sabotage) {
  await using parts = new AsyncDisposableStack();
  const root = realpathSync(mkdtempSync(join(tmpdir(), "bx-faults-")));
  parts.defer(() => rmSync(root, { recursive: true, force: true }));
  const home = locateHome(join(root, "home"));
  const workspace = join(root, "work");
  prepareHome(home);
  mkdirSync(join(workspace, ".git/hooks"), { recursive: true });
  const witness = parts.use(new Witness(root));
  const site = parts.use(await startSite(witness));
  const link = parts.use(await startLink(team.nats.url));

  const setGate = (folder: string, edition: string): void =>
    replaceDurably(join(home.grants, `${folder}.toml`), gateFor(root, folder, edition));
  replaceDurably(join(home.grants, "all.toml"), grantsFor(root, site.host));
  for (const folder of ["steady", "changing"]) setGate(folder, "first");
  const { enrolment, credentials } = await until("an enrolment", () =>
    team.admin.post("/api/machines", { name: "laptop", home: crypto.randomUUID() }),
  );
  saveEnrolment(home, { ...enrolment, servers: [link.url] }, credentials);

  const env = { PATH: process.env.PATH, HOME: root, BX_HOME: home.root, NODE_COMPILE_CACHE: compileCache };
  const start = (name: string, removed?: Sabotage): Service =>
    parts.use(new Service(name, env, { witness: root, clockMs: 0, sabotage: removed }));
  const services = {
    brokerd: start("brokerd", sabotage),
    memoryd: start("memoryd"),
    forwarder: start("forwarder"),
  };
  const kept = parts.move();
  return {
    id: enrolment.machine as string,
    home,
    workspace,
    /** A machine is retired long before its log needs a second segment. */
    segment: join(home.audit, "000000000001.jsonl"),
    witness,
    site: site.host,
    link,
    services,
    setGate,
    agent: new AgentClient(home.agentSocket),
    admin: new AdminClient(home.adminSocket),
    serving: () => until("the services", () => Object.values(services).every(({ serving }) => serving)),
    [Symbol.asyncDispose]: () => kept.disposeAsync(),
  };
}
