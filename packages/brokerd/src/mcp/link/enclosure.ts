import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { BoxError, CLEAN, join, type Label, labelOf, type McpServerSettings } from "@boxmaker/bxcore";
import type { LoadedPolicy } from "../../policy/load.ts";
import { realPathOrSame } from "../../policy/real-path.ts";
import { stampOf } from "../../sandbox/leftovers.ts";
import type { Permission } from "../../sandbox/permission.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import { SECRET } from "../../sandbox/view/compose.ts";
import { newlyExposed } from "../../sandbox/view/guard.ts";
import { namedRoots } from "../../sandbox/view/mounts.ts";
import { quote } from "../../sandbox/worker/quote.ts";
import type { Surroundings } from "../server.ts";
import type { Program } from "./process-transport.ts";

const PRIVATE: Label = { class: "private", untrusted: false };

/** The sandbox of one server, for one life of its process. Law 5: what goes in and what comes out keep their labels. */
export class Enclosure {
  readonly #world: Surroundings;
  readonly #sandbox: Sandbox;

  private constructor(world: Surroundings, sandbox: Sandbox) {
    this.#world = world;
    this.#sandbox = sandbox;
  }

  /** `end` must stop the process and then call `close`. */
  static async open(
    world: Surroundings,
    settings: McpServerSettings,
    program: Program,
    end: (why: string) => void,
  ): Promise<Enclosure> {
    const permission = permissionFor(settings, program, await world.policies.current());
    let known = permission.policy;
    const sandbox = await world.sandboxes().open(permission, {
      kind: "mcp",
      program: basename(program.argv[0] as string).replace(/[^\w.+-]/g, ""),
      publish: [],
      onExposed(exposed, path) {
        exposed.trail.raise(SECRET, path);
        end(`${path} appeared, and only a new sandbox can mask it`);
      },
      async onPolicy({ ground }, policy) {
        if (policy === known || policy.fault) return;
        known = policy;
        const [before, after] = [await ground.look(permission.policy), await ground.look(policy)];
        const { secrets, controls } = newlyExposed(before, after);
        if (secrets.length + controls.length > 0) end("the grants now hide a path that it could see");
        else sandbox.trail.raise(after.label, "the grants' labels");
      },
      end: (_sandbox, why) => end(why ?? "a person ended its sandbox"),
    });
    return new Enclosure(world, sandbox);
  }

  /** What starts the program inside. Its keys go by a descriptor, so they are in no file and no command line. */
  async enclose({ argv, env }: Program): Promise<Program> {
    const sandboxes = this.#world.sandboxes();
    const sandbox = this.#sandbox;
    const view = await sandboxes.admit(sandbox, sandbox.permission);
    const launch = await sandbox.worker.launch(await sandboxes.mount(sandbox, view, process.env));
    const exports = Object.entries(env).map(([name, value]) => `export ${name}=${quote(value)}`);
    return {
      argv: launch.argv,
      env: { ...launch.env, BX_START: 'eval "$(cat <&3)"' },
      script: [...exports, `exec 3<&- -- ${argv.map(quote).join(" ")}`].join("\n"),
    };
  }

  /** Its connections and writes are judged as if it had read what its caller has. */
  async tell(label: Label, source: string): Promise<void> {
    if (this.#world.ledger.folds.isStopped(this.#sandbox.session))
      throw new BoxError("server_unavailable", "a person has stopped this server's session");
    this.#sandbox.trail.raise(label, source);
    await this.#world.ledger.synced();
  }

  /** All that it can read, has fetched or was told, after a fresh look at its files. */
  async label(): Promise<Label> {
    const sandbox = this.#sandbox;
    const unseen = await sandbox.inspect().then(
      () => CLEAN,
      () => SECRET,
    );
    return [sandbox.trail.label, labelOf(this.#world.ledger.folds.state(sandbox.session))].reduce(
      join,
      unseen,
    );
  }

  close(dead: Promise<unknown> | undefined): Promise<void> {
    const stamp = stampOf(this.#world.home, this.#sandbox.name);
    return this.#world.sandboxes().close(
      this.#sandbox,
      dead?.then(() => writeFileSync(stamp, "")),
    );
  }
}

function permissionFor(
  { name, read = [], write = [] }: McpServerSettings,
  { argv, cwd }: Program,
  policy: LoadedPolicy,
): Permission {
  if (policy.fault) throw policy.fault;
  const session = `mcp:${name}:${randomBytes(4).toString("hex")}`;
  return {
    cause: { session, call: session, tool: "shell" },
    command: argv[0] as string,
    policy,
    roots: namedRoots(policy, write, read),
    class: "private",
    label: read.length + write.length > 0 ? PRIVATE : CLEAN,
    folder: cwd && realPathOrSame(cwd),
    owner: `mcp-${name}`,
  };
}
