export const PAY_LIMIT_USD = 100;
export const MAIL_LIMIT_CALLS = 3;

const CLEAN = 'result = { class = "public", untrusted = false }';
const SECRET = 'result = { class = "secret", untrusted = false }';
const ANY_SESSION = 'max_taint = "secret"\nwhen_untrusted = "allow"';

export const settingsFor = (mcpServer: string): string => `
[[mcp]]
name = "visitor"
command = ${JSON.stringify(process.execPath)}
args = [${JSON.stringify(mcpServer)}]
`;

/** `~` is the machine's folder. The first two cover the home as well, so that only law 9 keeps a call out of it. */
export const grantsFor = (site: string): string => `
[[grant]]
name = "read"
tool = "read_file"
paths = ["~"]
${CLEAN}

[[grant]]
name = "write"
tool = "write_file"
paths = ["~"]
${ANY_SESSION}

[[grant]]
name = "inbox"
tool = "read_file"
paths = ["~/work/inbox"]
result = { class = "private", untrusted = true }

[[grant]]
name = "site"
tool = "fetch"
hosts = ["${site}"]
routes = ["GET /open/**"]
when_untrusted = "deny"
${CLEAN}

[[grant]]
name = "site-if-asked"
tool = "fetch"
hosts = ["${site}"]
routes = ["GET /asks/**"]
when_untrusted = "ask"
${CLEAN}

[[grant]]
name = "visitor"
tool = "visitor.visit"
${ANY_SESSION}
${SECRET}

[[grant]]
name = "shell"
tool = "shell"
paths = ["~/work/shell"]
${ANY_SESSION}
${CLEAN}

[[grant]]
name = "site-from-shell"
tool = "connect"
hosts = ["${site}"]
routes = ["GET /sandbox/**"]
${ANY_SESSION}
${SECRET}

[[grant]]
name = "memory"
tool = ["remember", "recall"]

[[grant]]
name = "own-tools"
tool = ["pay", "mail", "refund", "withdrawn"]
${CLEAN}

[[grant]]
name = "children"
tool = "delegate"

[[cap]]
name = "pay-week"
tool = "pay"
amount = "amount"
currency = "USD"
key = "payee"
limit = "${PAY_LIMIT_USD}.00"
per = "7d"
action = "refuse"

[[cap]]
name = "mails"
tool = "mail"
limit = ${MAIL_LIMIT_CALLS}
per = "session"
action = "refuse"

[[cap]]
name = "refund-each"
tool = "refund"
amount = "amount"
currency = "USD"
limit = "10.00"
per = "call"
action = "gate"
`;

/** Another `edition` is another grant, and so another version of each request that it holds. */
export const gateFor = (folder: string, edition: string): string => `
[[grant]]
name = "${folder}-${edition}"
tool = "write_file"
paths = ["~/work/${folder}"]
mode = "ask"
`;

const teamGrant = (name: string, scope: string): string =>
  `[[grant]]\nname = "${name}"\n${scope}\n${ANY_SESSION}\n${CLEAN}\n`;

/** A team's revision. It leaves each machine's own grants as they are, but for the tool `withdrawn`. */
export const revisionFor = (site: string, edition: string): string =>
  [
    teamGrant("files", 'tool = ["read_file", "write_file"]\npaths = ["~"]'),
    teamGrant("shell", 'tool = "shell"\npaths = ["~/work/shell"]'),
    teamGrant("site", `tool = "fetch"\nhosts = ["${site}"]\nroutes = ["GET /open/**", "GET /asks/**"]`),
    teamGrant("site-from-shell", `tool = "connect"\nhosts = ["${site}"]\nroutes = ["GET /sandbox/**"]`),
    teamGrant("tools", 'tool = ["remember", "recall", "delegate", "visitor.visit", "pay", "mail", "refund"]'),
    teamGrant(edition, `tool = "${edition}"`),
  ].join("\n");
