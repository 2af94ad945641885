import { FileLabelMessage, join, PathMessage } from "@boxmaker/bxcore";
import { type Api, checkMessage, readMessage } from "@boxmaker/servicekit/service";
import type { Broker } from "../broker.ts";
import { prepare } from "../calls/prepare.ts";
import { raiseFile, storedLabel, trustFiles } from "../labels/files.ts";
import { labelUnder } from "../policy/decide.ts";
import { realPathOrSame } from "../policy/real-path.ts";

/** The labels on files, for a person. */
export function addFileRoutes(api: Api, { ledger, policies, sandboxes }: Broker): void {
  const show = (value: unknown): Promise<Response> => ledger.whenSynced(Response.json(value));
  const checked = (path: string | undefined): string => checkMessage(path, PathMessage.shape.path);

  api.get("/v1/files", async (c) => {
    await sandboxes.settle();
    const files = ledger.files.atOrUnder(realPathOrSame(checked(c.req.query("path"))));
    return show(files.sort((a, b) => (a.path < b.path ? -1 : 1)));
  });
  api.get("/v1/files/label", async (c) => {
    const { index, settings, fault } = await policies.current();
    if (fault) throw fault;
    const call = prepare(
      { tool: "read_file", runner: "broker", arguments: { path: checked(c.req.query("path")) } },
      settings,
    );
    return show(
      join(
        labelUnder(index.match(call, Date.now()).binding, call),
        storedLabel(ledger.files, call, "broker"),
      ),
    );
  });
  api.post("/v1/files/labels", async (c) => {
    const { path, label, by } = await readMessage(c, FileLabelMessage);
    raiseFile(ledger, realPathOrSame(path), label, { by });
    return show(ledger.files.atOrUnder(realPathOrSame(path)));
  });
  api.post("/v1/files/trust", async (c) => {
    const { path, by } = await readMessage(c, PathMessage);
    await sandboxes.settle();
    return show(trustFiles(ledger, realPathOrSame(path), by));
  });
}
