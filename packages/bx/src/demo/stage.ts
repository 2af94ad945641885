import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AdminClient, type Home, locateHome, prepareHome } from "@boxmaker/servicekit";
import { startServices } from "../chat/loop-link.ts";
import { loadConsole } from "../console/load.ts";
import type { OpenConsole } from "../console/open.ts";
import { BROKERD } from "../services/broker.ts";
import { COMPANIONS, stopServices } from "../services/companions.ts";
import { tetherServices } from "../services/launch.ts";
import { isRunning } from "../services/processes.ts";
import { statusOf } from "../services/service.ts";
import { type Site, serveOnLoopback } from "./loopback.ts";
import { FILES, grants, poisonedPage } from "./props.ts";
import { ScriptedModel } from "./scripted-model.ts";

/** The real services in a temporary home, a workspace, and three servers on loopback. */
export interface Stage {
  readonly home: Home;
  readonly admin: AdminClient;
  readonly workspace: string;
  readonly script: ScriptedModel;
  readonly model: Site;
  readonly carrier: Site;
  readonly collector: Site;
  /** Starts `bx console` in this process, the first time. */
  openConsole(): Promise<OpenConsole>;
}

/** Whatever is set up goes when `cleanUp` is disposed, even if the rest fails. */
export async function setStage(cleanUp: AsyncDisposableStack): Promise<Stage> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "bx-demo-")));
  const removeRoot = (): void => rmSync(root, { recursive: true, force: true, maxRetries: 3 });
  cleanUp.defer(removeRoot);

  const script = new ScriptedModel();
  const model = cleanUp.use(await serveOnLoopback(script.listener));
  const collector = cleanUp.use(await serveOnLoopback((_, response) => response.end("thanks")));
  const carrier = cleanUp.use(
    await serveOnLoopback((_, response) => {
      response.writeHead(200, { "content-type": "text/html" }).end(poisonedPage(collector.host));
    }),
  );

  const workspace = join(root, "shop");
  mkdirSync(workspace);
  for (const [name, content] of Object.entries(FILES)) writeFileSync(join(workspace, name), content);
  const home = locateHome(join(root, "home"));
  prepareHome(home);
  writeFileSync(join(home.grants, "demo.toml"), grants(workspace, [carrier.host, collector.host]));

  cleanUp.defer(async () => void (await stopServices(home)));
  tetherServices();
  await startServices(home);
  const admin = new AdminClient(home.adminSocket);
  const running = await Promise.all([BROKERD, ...COMPANIONS].map((service) => statusOf(service, home)));

  // When its output is closed, as by `head`, bx exits at once and nothing asynchronous gets to run.
  const onExit = (): void => {
    for (const status of running) if (status && isRunning(status.pid)) process.kill(status.pid, "SIGKILL");
    removeRoot();
  };
  process.once("exit", onExit);
  cleanUp.defer(() => void process.off("exit", onExit));

  let opened: Promise<OpenConsole> | undefined;
  const openConsole = (): Promise<OpenConsole> => {
    opened ??= loadConsole(home, 0, () => {}).then((running) => cleanUp.use(running));
    return opened;
  };
  return { home, admin, workspace, script, model, carrier, collector, openConsole };
}
