import type { Api } from "@boxmaker/servicekit/service";
import type { Socket } from "./operation.ts";

/** The document's code is loaded when it is first asked for, so that no start pays for it. */
export function addDocumentRoute(api: Api, socket: Socket): void {
  let document: Promise<object> | undefined;
  api.get("/v1/openapi.json", async () => {
    document ??= import("./document.ts").then(({ documentOf }) => documentOf(socket));
    return Response.json(await document);
  });
}
