import * as local from "../../../packages/console-api/test/servers/local.ts";
import type { Run } from "../rig/run.ts";

export interface Cluster {
  readonly host: string;
  readonly port: number;
  readonly username: string;
  readonly database: string;
}

/** A new cluster with default settings, reached by its Unix socket, which is the quickest way. */
export async function startPostgres(run: Run): Promise<Cluster> {
  const { url, socketFolder } = run.cleanUp.use(await local.startPostgres());
  const { port, username, pathname } = new URL(url);
  return { host: socketFolder, port: Number(port), username, database: pathname.slice(1) };
}
