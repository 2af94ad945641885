import { join } from "node:path";

/** An untrusted inbox, and a tool whose recipient can be vouched for. */
export const MAIL = `
[[grant]]
name = "inbox"
tool = "read_file"
paths = ["$WS/inbox"]

[[grant]]
name = "news"
tool = "news"

[[grant]]
name = "mail"
tool = "mail"
vouch = ["to"]
`;

/** Makes keys, in Boxmaker's home or at `NAME.key` beside it, and lists their owners as approvers. */
export async function enrol(place, inHome, elsewhere = []) {
  const made = await Promise.all([
    ...inHome.map((name) => place.bx("key", "new", name, "--json")),
    ...elsewhere.map((name) =>
      place.bx("key", "new", name, "--out", join(place.root, `${name}.key`), "--json"),
    ),
  ]);
  const keys = made.map(({ json }) => json);
  const blocks = keys.map(({ name, key }) => `[[approver]]\nname = "${name}"\nkey = "${key}"\n`);
  place.setGrants(blocks.join(""), "approvers.toml");
  return Object.fromEntries(keys.map((key) => [key.name, key]));
}
