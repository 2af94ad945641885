/** Trusted reads of the workspace, an untrusted inbox in it, writes, and two tools that the caller runs. */
export const GRANTS = `
[[grant]]
name = "read"
tool = ["read_file", "list_dir"]
paths = ["$WS"]
result = { class = "private", untrusted = false }

[[grant]]
name = "inbox"
tool = "read_file"
paths = ["$WS/inbox"]
result = { class = "private", untrusted = true }

[[grant]]
name = "write"
tool = "write_file"
paths = ["$WS"]

[[grant]]
name = "careful"
tool = "write_file"
paths = ["$WS/careful.txt"]
mode = "ask"

[[grant]]
name = "ping"
tool = "ping"
result = { class = "public", untrusted = false }

[[grant]]
name = "deploy"
tool = "deploy"
mode = "ask"
`;
