// More sessions for the console to show. Each call is only decided, so no host here is ever contacted.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { JsonObject } from "@boxmaker/bxcore";
import { AgentClient } from "@boxmaker/servicekit";
import { CATCH_UP_MS } from "./console-visit.ts";
import type { Stage } from "./stage.ts";

const GRANTS = `[[grant]]
name = "packages"
tool = "connect"
hosts = ["registry.example.com", "git.example.com"]
when_untrusted = "allow"
result = { class = "public", untrusted = false }

[[grant]]
name = "no-pastebins"
tool = ["connect", "fetch"]
hosts = ["*.paste.example.net"]
mode = "deny"

[[grant]]
name = "docs"
tool = "fetch"
hosts = ["docs.example.com"]
when_untrusted = "allow"
result = { class = "public", untrusted = true }

[[grant]]
name = "inbox"
tool = "helpdesk.read_ticket"

[[grant]]
name = "replies"
tool = "helpdesk.reply"

[[grant]]
name = "refunds"
tool = "billing.refund"
result = { class = "private", untrusted = false }

[[cap]]
name = "refund-day"
tool = "billing.refund"
amount = "amount"
currency = "USD"
currency_arg = "currency"
limit = "500.00"
per = "24h"
action = "gate"
`;

type Call = readonly [tool: string, given: JsonObject];

const connects = (host: string, times: number): Call[] => Array(times).fill(["connect", { host, port: 443 }]);
const refund = (amount: number, customer: string): Call => [
  "billing.refund",
  { amount, currency: "USD", customer },
];

const SESSIONS: Record<string, readonly Call[]> = {
  "upgrade-deps": [
    ...connects("git.example.com", 3),
    ...connects("registry.example.com", 24),
    ...connects("telemetry.example.org", 7),
    ...connects("registry.example.com", 9),
    ...connects("binaries.example.org", 3),
  ],
  "fix-checkout": [
    ["read_file", { path: "rates.txt" }],
    ["fetch", { url: "https://docs.example.com/payments/webhooks" }],
    ...connects("eu.paste.example.net", 2),
    ["write_file", { path: "checkout.js", content: "export const RETRIES = 3;\n" }],
  ],
  "refund-desk": [refund(120, "cus_4821"), refund(89.5, "cus_1177"), refund(640, "cus_9034")],
  "support-inbox": [
    ["helpdesk.read_ticket", { ticket: 5521 }],
    [
      "helpdesk.reply",
      { ticket: 5521, text: "Your parcel left our depot today, and should arrive on Friday." },
    ],
  ],
};

export async function bringCrowd({ home, workspace, openConsole }: Stage): Promise<void> {
  writeFileSync(join(home.grants, "console.toml"), GRANTS);
  const agent = new AgentClient(home.agentSocket);
  try {
    for (const [session, calls] of Object.entries(SESSIONS))
      for (const [tool, given] of calls)
        await agent.decide({ session, tool, arguments: given, cwd: workspace });
    const wish = {
      host: "binaries.example.org",
      reason: "The image library downloads its binary from here.",
    };
    await agent.call({ session: "upgrade-deps", tool: "request_access", arguments: wish });
  } finally {
    agent.close();
  }
  await (await openConsole()).caughtUp(CATCH_UP_MS);
}
