import { describeProblem, Settings, secretFilesOf } from "@boxmaker/bxcore";
import { parseToml } from "@boxmaker/servicekit";
import { expect, test } from "vitest";

const url = 'url = "https://example.com/marker"\n';
const slack = `[[notify]]\n${url}format = "slack"\n`;

test.each([
  ['[notify]\nformat = "slack"', "notify.url: is missing; add url or url_file"],
  [`${slack}url_file = "a"`, "notify.url_file: is given beside url"],
  [`[notify]\n${url}`, "notify.secret_file: is missing"],
  [`[notify]\n${url}secret_file = "whsec_marker"`, "notify.secret_file: must be a path"],
  ['[notify]\nformat = "slack"\nurl_file = "https://example.com/marker"', "notify.url_file: must be a path"],
  [slack.replace("https", "ftp"), "must start with http:// or https://"],
  [slack.replace("//", "//me:marker@"), "holds a user name or password"],
  [slack.replace("slack", "slak"), 'did you mean "slack"?'],
  [slack + slack, "lists a hook twice"],
])(
  "a hook that cannot work is refused with the cause, and no secret is repeated: %#",
  async (text, cause) => {
    const said = (await parseToml("brokerd.toml", text, Settings)).problems.map(describeProblem).join();
    expect(said).toContain(cause);
    expect(said).not.toContain("marker");
  },
);

test("every secret file is named for sealing", async () => {
  const text = `[consult]\n${url}model = "m"\nsecret_file = "a"\n[notify]\nurl_file = "c"\nsecret_file = "b"`;
  expect(secretFilesOf((await parseToml("brokerd.toml", text, Settings)).value)).toEqual(["a", "b", "c"]);
});
