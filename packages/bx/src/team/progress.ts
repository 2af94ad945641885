import type { World } from "@boxmaker/forwarder";
import { note } from "../terminal/output.ts";

/** For catching up: a pass that leaves a backlog has shipped for a second. */
export const tellBacklog: World["afterPass"] = ({ away, backlog }, { batches }) => {
  if (away.length === 0 && backlog > 0 && batches > 0) note(`${backlog} events of the log to go`);
};
