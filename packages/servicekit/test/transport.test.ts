import { expect, test } from "vitest";
import { natsSecurity, readTransport } from "../src/service/index.ts";

const securityOf = (server, env = {}) => natsSecurity([server], readTransport(env), "NATS");

test.each([
  "nats://nats.example.com",
  "nats://10.0.0.1:4222",
  "nats://localhost.example.com",
  "localhost:4222",
])("%s is refused unless the network is private", (server) => {
  expect(() => securityOf(server)).toThrow("without TLS");
  expect(securityOf(server, { BX_PRIVATE_NETWORK: "true" })).toEqual({});
});

test("a plain link to loopback follows no server elsewhere, and tls:// insists on TLS anywhere", () => {
  expect(securityOf("nats://[::1]:4222")).toEqual({ ignoreClusterUpdates: true });
  expect(securityOf("tls://nats.example.com", { BX_PRIVATE_NETWORK: "true" })).toEqual({ tls: {} });
});
