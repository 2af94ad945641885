import { expect, test } from "vitest";
import { clientOf } from "../src/people/address.ts";
import { readSettings } from "../src/settings.ts";

const least = {
  BX_CONSOLE_URL: "https://console.example.com/",
  BX_DATABASE_URL: "postgres://db.example.com/bx",
  BX_NATS_URL: "nats://a.example.com:4222, tls://b.example.com:4222",
  BX_CONSOLE_KEYS: "keys",
};

test("the defaults are the safe ones", () => {
  expect(readSettings({ ...least, BX_OIDC_ISSUER: "" })).toMatchObject({
    url: "https://console.example.com",
    host: "127.0.0.1",
    natsPublicServers: ["nats://a.example.com:4222", "tls://b.example.com:4222"],
    selfReview: false,
    retentionDays: undefined,
    proxies: [],
    oidc: undefined,
  });
});

test.each([
  ["BX_CONSOLE_URL", "http://console.example.com"],
  ["BX_CONSOLE_URL", "https://example.com/console"],
  ["BX_CONSOLE_PORT", "80a"],
  ["BX_DATABASE_URL", "mysql://me:hunter2@db"],
  ["BX_NATS_URL", ""],
  ["BX_SELF_REVIEW", "maybe"],
  ["BX_RETENTION_DAYS", "0"],
  ["BX_TRUSTED_PROXIES", "all"],
  ["BX_OIDC_ISSUER", "http://id.example.com"],
])("%s=%s is refused by name", (name, value) => {
  const read = () => readSettings({ ...least, [name]: value });
  expect(read).toThrow(name);
  expect(read).not.toThrow("hunter2");
});

test.each([
  ["192.0.2.1", "198.51.100.7", "192.0.2.1"],
  ["::ffff:10.0.0.1", "198.51.100.7, 192.0.2.1, 10.0.0.2", "192.0.2.1"],
  ["10.0.0.1", "198.51.100.7, junk", "10.0.0.1"],
  ["2001:db8::1:2", undefined, "2001:db8:0:0::/64"],
])("a request from %s, forwarded for %s, counts against %s", (peer, forwarded, client) => {
  expect(clientOf(peer, forwarded, ["10.0.0.0/8"])).toBe(client);
});
