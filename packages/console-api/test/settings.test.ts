import { expect, test } from "vitest";
import { clientOf } from "../src/people/address.ts";
import { readSettings } from "../src/settings.ts";

const least = {
  BX_CONSOLE_URL: "https://console.example.com/",
  BX_DATABASE_URL: "postgres://db.example.com/bx?sslmode=verify-full",
  BX_NATS_URL: "tls://a.example.com:4222, tls://b.example.com:4222",
  BX_CONSOLE_KEYS: "keys",
};

test("the defaults are the safe ones", () => {
  expect(readSettings({ ...least, BX_OIDC_ISSUER: "" })).toMatchObject({
    url: "https://console.example.com",
    host: "127.0.0.1",
    natsPublicServers: ["tls://a.example.com:4222", "tls://b.example.com:4222"],
    selfReview: false,
    retentionDays: undefined,
    proxies: [],
    oidc: undefined,
  });
});

test.each([
  ["BX_CA_FILE", import.meta.filename],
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
  ["BX_CONSOLE_URL", "http://console.example.com"],
  ["BX_DATABASE_URL", "postgres://me:hunter2@db/bx"],
  ["BX_DATABASE_URL", "postgres://db/bx?sslmode=require"],
  ["BX_DATABASE_URL", "postgres://db/bx?sslmode=verify-full&sslmode=disable"],
  ["BX_DATABASE_URL", "postgres://localhost/bx?host=db"],
  ["BX_NATS_URL", "nats://127.0.0.1.example.com:4222"],
  ["BX_NATS_PUBLIC_URL", "nats://nats:4222"],
])("%s=%s needs a private network", (name, value) => {
  const read = (more = {}) => readSettings({ ...least, [name]: value, ...more });
  expect(read).toThrow(new RegExp(`^${name} would leave this machine without TLS`));
  expect(read).not.toThrow("hunter2");
  expect(() => read({ BX_PRIVATE_NETWORK: "true" })).not.toThrow();
});

test.each(["postgres://[::1]/bx", "postgres:///bx?host=/run/postgresql"])("%s needs no TLS", (url) => {
  expect(readSettings({ ...least, BX_DATABASE_URL: url }).databaseUrl).toBe(url);
});

test.each([
  ["192.0.2.1", "198.51.100.7", "192.0.2.1"],
  ["::ffff:10.0.0.1", "198.51.100.7, 192.0.2.1, 10.0.0.2", "192.0.2.1"],
  ["10.0.0.1", "198.51.100.7, junk", "10.0.0.1"],
  ["2001:db8::1:2", undefined, "2001:db8:0:0::/64"],
])("a request from %s, forwarded for %s, counts against %s", (peer, forwarded, client) => {
  expect(clientOf(peer, forwarded, ["10.0.0.0/8"])).toBe(client);
});
