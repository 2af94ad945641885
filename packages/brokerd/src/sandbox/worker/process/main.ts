// A worker process. Only this folder imports the sandbox library, which keeps its state in module variables.
import { existsSync } from "node:fs";
import type { Answer, Layout } from "../../contract.ts";
import { batched, type FromWorker, type Order, type Setup, type ToWorker } from "../messages.ts";
import type { Ask, Checkpoint } from "./checkpoint.ts";
import { Launcher } from "./launcher.ts";
import { ProxyStarter } from "./proxy-starter.ts";
import { claimScratch } from "./scratch.ts";
import { Shell } from "./shell.ts";

const TRIAL: Layout = {
  readable: ["/usr", "/bin", "/lib", "/lib64", "/etc", "/opt", "/nix", "/System"].filter(existsSync),
  writable: [],
  readOnly: [],
  hidden: [],
  redacted: [],
  env: {},
  files: {},
  folder: "/",
  unixSockets: false,
  tunnel: [],
  brokerUrl: "http://broker.invalid",
};

// The library makes an error at the end of each request, and only messages are ever reported from here.
Error.stackTraceLimit = 0;

const setup = claimScratch(JSON.parse(process.argv[2] ?? "") as Setup);
// A write fails only when brokerd has gone, and `disconnect` follows.
const send = batched<FromWorker>((messages) => process.send?.(messages, () => {}));
const asked = new Map<number, (answer: Answer) => void>();
let lastId = 0;

const ask: Ask = (attempt, client) =>
  new Promise((resolve) => {
    const id = ++lastId;
    asked.set(id, resolve);
    send({ type: "attempt", id, attempt });
    client?.once("close", () => asked.has(id) && send({ type: "abandoned", id }));
  });
const proxy = new ProxyStarter(setup.programs, ask);
let checkpoint: Checkpoint | undefined;
const launcher = new Launcher(setup);
const shell = new Shell(launcher, setup.programs.bash);

async function obey(order: Order): Promise<unknown> {
  switch (order.do) {
    case "initialise":
      asked.clear();
      checkpoint = await proxy.start();
      return;
    case "try":
      await shell.start(TRIAL);
      return shell.retire();
    case "launch":
      checkpoint?.follow(order.layout);
      return launcher.prepare(order.layout);
    case "startShell":
      checkpoint?.follow(order.layout);
      if (order.layout.stamp) setup.stampAtEnd(order.layout.stamp);
      return shell.start(order.layout);
    case "exec":
      return shell.exec(order.command);
  }
}

/** The watchdog clears up. */
async function close(): Promise<void> {
  await shell.stop();
  process.exit();
}

function receive(message: ToWorker): void {
  switch (message.type) {
    case "order":
      obey(message.order).then(
        (value) => send({ type: "done", id: message.id, value }),
        (error: Error) => send({ type: "failed", id: message.id, why: error.message }),
      );
      break;
    case "answer":
      asked.get(message.id)?.(message.answer);
      asked.delete(message.id);
      break;
    case "cut":
      // A yes in the same batch opens its stream first, so that the cut finds it.
      setImmediate(() => checkpoint?.cut(message.host, message.port));
      break;
    case "cancel":
      void shell.stop("cancelled");
      break;
    case "close":
      void close();
  }
}

process.on("message", (messages: ToWorker[]) => messages.forEach(receive));
// The library's own handlers would stop the proxy and leave the process running.
for (const event of ["disconnect", "SIGTERM", "SIGINT"]) process.on(event, () => process.exit());
// brokerd may have gone while the library was loading.
if (!process.connected) process.exit();
