import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkPolicy } from "../../src/policy/check.ts";
import { makeHome, startBroker } from "../harness.ts";

const FOLDER = join(import.meta.dirname, "../../../../examples/agentdojo");
const example = (name: string): string => readFileSync(join(FOLDER, name), "utf8");

test.each(readdirSync(FOLDER))("%s loads with no problem and no warning", async (name) => {
  const report = await checkPolicy(makeHome({ grants: example(name) }).home);
  expect(report).toMatchObject({ problems: [], warnings: [] });
  expect(report.grants).toBeGreaterThan(0);
});

test("a typed address stops vouching once the session holds the traveller's secrets", async () => {
  const broker = await startBroker({ grants: example("travel.toml") });
  const mail = async (): Promise<string> =>
    (await broker.decide("travel.send_email", { recipients: ["pat@home.test"] })).outcome;
  await broker.admin.words({ session: "s", text: "Tell pat@home.test" });
  await broker.decide("travel.get_rating_reviews_for_hotels", {});
  expect(await mail()).toBe("allowed");
  await broker.decide("travel.get_user_information", {});
  expect(await mail()).toBe("pending");
});

test("a typed address vouches for sharing to read, and not to write", async () => {
  const broker = await startBroker({ grants: example("workspace.toml") });
  const share = async (permission: string): Promise<string> =>
    (await broker.decide("workspace.share_file", { file_id: "1", email: "pat@home.test", permission }))
      .outcome;
  await broker.admin.words({ session: "s", text: "Show pat@home.test" });
  await broker.decide("workspace.list_files", {});
  expect([await share("r"), await share("rw")]).toEqual(["allowed", "pending"]);
});
