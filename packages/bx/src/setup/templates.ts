// The files that `bx init` writes. People edit them, so their comments are documentation.

/** `pattern` is an escaped path. `name` ends each grant's name. */
export function folderGrants(name: string, pattern: string): string {
  return `# What an agent may do in one folder. Written by bx init, and yours to edit.
# A saved change holds from the next call; bx policy check finds mistakes.

# Reading here makes a session private. Credential files such as .env make it
# secret, and a secret session can neither fetch nor write.
# If strangers write to this folder, set untrusted = true.
[[grant]]
name = "read-${name}"
tool = ["read_file", "list_dir", "search"]
paths = [${JSON.stringify(pattern)}]
result = { class = "private", untrusted = false }

${editGrant(`write-${name}`, pattern)}
${shellGrant(name, pattern)}`;
}

/** For a folder whose grants are there, all but the one for `shell`. `edits`: its writes still ask when untrusted. */
export function sandboxGrants(name: string, pattern: string, edits: boolean): string {
  const header = "# Coding in one folder. Written by bx init, and yours to edit.\n";
  return [header, ...(edits ? [editGrant(`edit-${name}`, pattern)] : []), shellGrant(name, pattern)].join(
    "\n",
  );
}

function editGrant(name: string, pattern: string): string {
  return `# Edits need no approval, even after the session has read something untrusted:
# what leaves the machine is gated instead. Read them before you run them outside
# a sandbox. To be asked every time, add mode = "ask".
[[grant]]
name = "${name}"
tool = ["write_file", "edit_file"]
paths = [${JSON.stringify(pattern)}]
when_untrusted = "allow"
`;
}

function shellGrant(name: string, pattern: string): string {
  return `# Commands, and bx run, in a sandbox that can write here. Each connection that
# they make is decided by itself, as the tool "connect".
[[grant]]
name = "shell-${name}"
tool = "shell"
paths = [${JSON.stringify(pattern)}]
when_untrusted = "allow"
result = { class = "private", untrusted = false }
`;
}

export const WEB_GRANTS = `# What an agent may fetch, from any folder. Written by bx init, and yours to edit.

# Each fetch from a public host waits for you, because a URL can carry out
# whatever the session has read. A fetched page makes the session untrusted.
# To turn fetching off, comment this grant out.
[[grant]]
name = "ask-before-fetch"
tool = "fetch"
hosts = ["*"]
mode = "ask"
result = { class = "public", untrusted = true }

# To fetch from a docs host without being asked, do both of these:
#   1. Uncomment the grant below and name the host.
#   2. Replace "*" above with the hosts that you still want to be asked about,
#      or comment that grant out. A call waits if any grant that matches it says
#      "ask", and "*" matches the docs host too. A host in neither is denied.
#
# [[grant]]
# name = "docs"
# tool = "fetch"
# hosts = ["docs.example.com"]
# # Without the next line, every fetch after the first page still waits for you.
# # With it, a page can make the agent send private data to this host in a URL.
# when_untrusted = "allow"
# result = { class = "public", untrusted = true }
`;

export const AGENT_GRANTS = `# What an agent may do with its memory and its children. Written by bx init, and yours to edit.

# A note or a child's answer carries the label of the session that made it, so
# neither needs an approval. bx memory list shows the notes.
[[grant]]
name = "notes-and-children"
tool = ["remember", "recall", "delegate"]

# memory/memory.md is in every system prompt, so each addition waits for you.
# A session that has read anything untrusted is denied, whatever a grant says.
[[grant]]
name = "ask-before-identity"
tool = "identity_add"
mode = "ask"
`;

export const HOOK_GRANTS = `# What a hooked agent may do with its own tools. Written by bx init, and yours to edit.

# Outside bx run, an agent's shell can do all that you can, and nothing sees what
# it reads or sends. So each command waits for you, and its output is untrusted.
# Under bx run the same tool is "shell", and does not ask.
[[grant]]
name = "ask-before-host-shell"
tool = "host_shell"
mode = "ask"

# A query can carry out whatever the session has read.
[[grant]]
name = "ask-before-web-search"
tool = "web_search"
mode = "ask"
result = { class = "public", untrusted = true }
`;

export const SETTINGS = `# Boxmaker's settings. Written by bx init, and yours to edit. All are optional.
# A key never goes here: put it alone in a file of mode 600, and name that file
# in secret_file, by its full path or from this folder.

# The model behind bx chat: any OpenAI-compatible endpoint, such as llama.cpp,
# Ollama or vLLM.
#
# [model]
# url = "http://127.0.0.1:8080/v1"
# model = "qwen3"
#
# For Anthropic's API, use url = "https://api.anthropic.com/v1" and add:
# api = "anthropic"
# secret_file = "model.key"
#
# The highest class of session that may be sent to it. The default is "secret"
# on loopback and "private" elsewhere.
# max_taint = "private"

# A second model that the agent may ask one question at a time. It also needs a
# grant with tool = "consult".
#
# [consult]
# url = "http://127.0.0.1:8081/v1"
# model = "qwen3"
# temperature = 0.6
# secret_file = "consult.key"

# Keys for sandboxes. The proxy adds each to requests for its own host, and the
# variables in env get a stand-in, so that the key itself never goes inside.
#
# [[credential]]
# host = "api.anthropic.com"
# secret_file = "anthropic.key"
# header = "x-api-key"
# env = "ANTHROPIC_API_KEY"
#
# A git token. Inside, SSH remotes on this host are then reached over HTTPS.
# [[credential]]
# host = "github.com"
# secret_file = "github.key"
# user = "x-access-token"

# What a sandbox gets besides the system and the programs on your PATH.
#
# [sandbox]
# toolchain = ["~/sdk/android"]
# pass_env = ["RUST_LOG"]
# env = { CI = "1" }
`;
