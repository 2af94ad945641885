// Apart from the fixture, which needs vitest, so that a benchmark can use them.
import { createHash } from "node:crypto";

export const NOON = "2027-01-04T12:00:00.000Z";
export const hash = (text: unknown) => createHash("sha256").update(String(text)).digest("hex");

export const opened = (id: string, more: object = {}) => ({
  type: "opened",
  request: {
    id,
    version: hash(id),
    replaces: null,
    sandbox: "web",
    session: "s",
    program: null,
    tool: "fetch",
    destination: "docs.example.com:443",
    opens: false,
    agent_reason: null,
    notes: [],
    reasons: [],
    shown: {},
    withheld: [],
    withheld_count: 0,
    at_machine: false,
    gates: ["own"],
    quorums: [],
    separate: false,
    grants: ["docs"],
    taint: "public",
    untrusted: false,
    revision: 0,
    opened: NOON,
    expires: new Date(Date.now() + 3_600_000).toISOString(),
    ...more,
  },
});
