import type { ErrorCode } from "@boxmaker/bxcore";

type Remedy = readonly [meaning: string, remedy: string];

/** What a denial means to the person who runs the broker, and what they can do about it. */
const REMEDIES: Partial<Record<ErrorCode, Remedy>> = {
  no_grant: [
    "No grant covers this call, and without one there is no access.",
    "Add a grant for it (docs/grants.md). For a project's files, run bx init in its folder.",
  ],
  denied_by_grant: [
    'A grant with mode = "deny" covers this call, and that outweighs every other grant.',
    "Narrow or remove that grant if the call should be possible.",
  ],
  taint_too_high: [
    "The session has read data of a higher class than any matching grant serves.",
    "Start a new session, or raise the grant's max_taint if such data may go there.",
  ],
  untrusted_session: [
    'The session has read untrusted content, and the grants that serve it say when_untrusted = "deny".',
    'Start a new session, or set when_untrusted = "ask" on the grant. No grant can open identity_add.',
  ],
  cap_exceeded: [
    'A cap with action = "refuse" fired, and no approval can pass that.',
    "See what is left with bx caps. Send less, wait for its window to move on, or change the cap.",
  ],
  too_few_approvers: [
    "Nobody may count on both of its gates, and too few approvers were left for one of them.",
    "Send it as a new call and share the gates out with bx approve --gate, or list more approvers.",
  ],
  tool_withheld: [
    "Its MCP server has added this tool or prompt, or changed its description, since it was pinned.",
    "Read the difference with bx mcp accept SERVER; see docs/runbook.md#mcp-tool-withheld",
  ],
  stopped: [
    "A person had stopped its session, or everything, with bx stop.",
    "bx status shows the stops in force. Lift one with bx resume, then send it as a new call.",
  ],
  machine_revoked: [
    "The team's console has revoked this machine, so the team's grants allow nothing here.",
    "Ask an admin why. bx login enrols it again, and bx logout leaves the team; see docs/runbook.md#machine-revoked",
  ],
  protected_path: [
    "The path is one of Boxmaker's own controls, or something that would run outside it later.",
    "No grant can open it. Make the change yourself.",
  ],
  private_address: [
    "The host is, or resolves to, a private address, which needs a grant that names it.",
    "Name the address and port in a grant's hosts.",
  ],
  path_changed: [
    "The path led somewhere else when it was opened than when it was decided.",
    "Look for what is replacing files or links there, then send the call again.",
  ],
  invalid_arguments: ["The tool cannot take this call as it was sent.", "Mend what the detail names."],
  call_conflict: [
    "This id already belongs to another session or to other arguments.",
    "Send the call under a new id.",
  ],
  denied_by_person: ["A person refused the request.", "To ask again, send it as a new call."],
  request_expired: ["Nobody answered the request in time.", "To ask again, send it as a new call."],
  approval_used: [
    "Its approval was used already; each is good once.",
    "To ask again, send it as a new call.",
  ],
  too_many_requests: ["Too many requests were waiting.", "Answer some of them; see bx requests."],
  cancelled: ["Its caller withdrew it.", "To ask again, send it as a new call."],
  sandbox_unavailable: [
    "No sandbox could be had, and no command runs without one.",
    "Run bx doctor, which tries one and gives the fix.",
  ],
  grants_invalid: [
    "A grants file was broken, and then every call is denied.",
    "Run bx policy check; see docs/runbook.md#grants-invalid",
  ],
  config_invalid: [
    "brokerd.toml was broken, and then every call is denied.",
    "Run bx policy check; see docs/runbook.md#config-invalid",
  ],
  state_unreadable: [
    "The broker could not read what sessions have seen, and then every call is denied.",
    "Run bx audit verify; see docs/runbook.md#state-unreadable",
  ],
  log_unwritable: [
    "The decision could not be recorded, and nothing is done off the record.",
    "Free or mend the disk; see docs/runbook.md#log-unwritable",
  ],
};

const NO_GRANT = new Map<string, Remedy>([
  [
    "shell",
    [
      "No shell grant covers this folder.",
      "Run bx init in the project's folder, or add it to a shell grant's paths.",
    ],
  ],
  [
    "connect",
    [
      "No connect grant covers this host and port, or this method and path.",
      "Approve the host's request, if bx requests has one, or add it to a connect grant (docs/grants.md).",
    ],
  ],
]);

const NO_TEAM_GRANT: Remedy = [
  "None of the team's grants covers this call, and a local grant can only narrow what they allow.",
  "Ask an admin to publish a revision that covers it. For a host, bx requests may have a request for the console.",
];

/** `revision` is the team's that was in force, if any. */
export function remedyFor(tool: string, reason: ErrorCode | undefined, revision = 0): Remedy | undefined {
  if (reason === "no_grant" && revision > 0) return NO_TEAM_GRANT;
  if (reason === "no_grant") return NO_GRANT.get(tool) ?? REMEDIES.no_grant;
  return reason && REMEDIES[reason];
}
