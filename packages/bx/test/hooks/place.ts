import { makePlace } from "../harness.ts";

const GRANTS = `
[[grant]]
name = "read"
tool = ["read_file", "list_dir", "search"]
paths = ["$WS"]
result = { class = "private", untrusted = false }

[[grant]]
name = "write"
tool = ["write_file", "edit_file"]
paths = ["$WS"]
when_untrusted = "allow"

[[grant]]
name = "own-shell"
tool = "host_shell"
mode = "ask"

[[grant]]
name = "children"
tool = "delegate"
`;

const EVENTS = {
  claude: ["PreToolUse", "PostToolUse", "UserPromptSubmit"],
  codex: ["PreToolUse", "PostToolUse", "UserPromptSubmit"],
  gemini: ["BeforeTool", "AfterTool", "BeforeAgent"],
};

/** A place, and one conversation of an agent's in it, played by hand. */
export function hookedPlace(agent, { grants = "", ...more } = {}) {
  const place = makePlace({ grants: GRANTS + grants, ...more });
  const [before, after, prompt] = EVENTS[agent];
  const input = (fields) => JSON.stringify({ session_id: "c1", cwd: place.workspace, ...fields });
  const send = (fields) => place.run(["hook", agent, "--wait", "0"], { input: input(fields) });
  return {
    ...place,
    input,
    send,
    before: (tool_name, tool_input, rest = {}) =>
      send({ hook_event_name: before, tool_name, tool_input, ...rest }),
    after: (tool_name, tool_input, tool_response, rest = {}) =>
      send({ hook_event_name: after, tool_name, tool_input, tool_response, ...rest }),
    prompt: (text, rest = {}) => send({ hook_event_name: prompt, prompt: text, ...rest }),
  };
}

export const PASSED = { code: 0, stdout: "{}\n", stderr: "" };

export const requestsIn = (text) => [...text.matchAll(/bx approve (r-\w+)/g)].map(([, id]) => id);

export async function eventsOf(place, type) {
  const lines = (await place.bx("log", "--json")).stdout.split("\n").filter(Boolean);
  return lines.map((line) => JSON.parse(line)).filter((event) => event.type === type);
}

export async function stateOf(place, session) {
  const { taint, untrusted } = (await place.bx("decide", "probe", "{}", "-s", session, "--json")).json.state;
  return `${taint}${untrusted ? ", untrusted" : ""}`;
}
