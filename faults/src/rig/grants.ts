export const PAY_LIMIT_USD = 100;
export const MAIL_LIMIT_CALLS = 3;

const CLEAN = 'result = { class = "public", untrusted = false }';

/** The first two cover the home as well, so that only law 9 keeps a call out of it. */
export const grantsFor = (root: string, site: string): string => `
[[grant]]
name = "read"
tool = "read_file"
paths = ["${root}"]
${CLEAN}

[[grant]]
name = "write"
tool = "write_file"
paths = ["${root}"]
max_taint = "secret"
when_untrusted = "allow"

[[grant]]
name = "inbox"
tool = "read_file"
paths = ["${root}/work/inbox"]
result = { class = "private", untrusted = true }

[[grant]]
name = "site"
tool = "fetch"
hosts = ["${site}"]
routes = ["GET /open/**"]
when_untrusted = "deny"
${CLEAN}

[[grant]]
name = "memory"
tool = ["remember", "recall"]

[[grant]]
name = "own-tools"
tool = ["pay", "mail", "refund"]
${CLEAN}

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
export const gateFor = (root: string, folder: string, edition: string): string => `
[[grant]]
name = "${folder}-${edition}"
tool = "write_file"
paths = ["${root}/work/${folder}"]
mode = "ask"
`;
