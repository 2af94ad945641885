// The first five tables are better-auth's, which finds their columns by these property names.
import { boolean, index, integer, pgTable, text, timestamp, unique, uuid } from "drizzle-orm/pg-core";
import type { Role } from "../world.ts";

const time = (name: string) => timestamp(name, { withTimezone: true, precision: 3 });
const stamps = () => ({
  createdAt: time("created_at").notNull().defaultNow(),
  updatedAt: time("updated_at").notNull().defaultNow(),
});
const owner = () => text("person").references(() => people.id, { onDelete: "cascade" });

export const people = pgTable("people", {
  id: text().primaryKey(),
  name: text().notNull(),
  email: text().notNull().unique(),
  emailVerified: boolean("email_verified").notNull().default(false),
  image: text(),
  role: text().$type<Role>().notNull().default("viewer"),
  /** The database was restored, and may have lost their removal. They cannot sign in meanwhile. */
  held: boolean().notNull().default(false),
  ...stamps(),
});

export const sessions = pgTable(
  "sessions",
  {
    id: text().primaryKey(),
    token: text().notNull().unique(),
    userId: owner().notNull(),
    /** Made by the device flow. */
    terminal: boolean().notNull().default(false),
    /** The hash of the pass that must come with its cookie, if it was begun with one. */
    pass: text(),
    expiresAt: time("expires_at").notNull(),
    ipAddress: text("ip_address"),
    userAgent: text("user_agent"),
    ...stamps(),
  },
  (table) => [index().on(table.userId)],
);

export const accounts = pgTable(
  "accounts",
  {
    id: text().primaryKey(),
    userId: owner().notNull(),
    providerId: text("provider").notNull(),
    accountId: text("account").notNull(),
    password: text(),
    accessToken: text("access_token"),
    refreshToken: text("refresh_token"),
    idToken: text("id_token"),
    accessTokenExpiresAt: time("access_token_expires_at"),
    refreshTokenExpiresAt: time("refresh_token_expires_at"),
    scope: text(),
    ...stamps(),
  },
  (table) => [index().on(table.userId), unique().on(table.providerId, table.accountId)],
);

export const verifications = pgTable(
  "verifications",
  {
    id: text().primaryKey(),
    identifier: text().notNull(),
    value: text().notNull(),
    expiresAt: time("expires_at").notNull(),
    ...stamps(),
  },
  (table) => [index().on(table.identifier)],
);

export const deviceCodes = pgTable("device_codes", {
  id: text().primaryKey(),
  deviceCode: text("device_code").notNull().unique(),
  userCode: text("user_code").notNull().unique(),
  userId: owner(),
  status: text().notNull(),
  expiresAt: time("expires_at").notNull(),
  lastPolledAt: time("last_polled_at"),
  pollingInterval: integer("polling_interval"),
  clientId: text("client"),
  scope: text(),
});

/** One-time links. A used one is deleted. */
export const invitations = pgTable("invitations", {
  id: uuid().primaryKey().defaultRandom(),
  sha256: text().notNull().unique(),
  kind: text().$type<"setup" | "invitation" | "recovery">().notNull(),
  /** Null for `setup`, whose holder gives it. */
  email: text().unique(),
  role: text().$type<Role>().notNull(),
  by: text().notNull(),
  expiresAt: time("expires_at").notNull(),
});

/** Without this, someone from a listed domain could come straight back. */
export const removals = pgTable("removals", { email: text().primaryKey() });

export const attempts = pgTable("attempts", {
  key: text().primaryKey(),
  count: integer().notNull(),
  expiresAt: time("expires_at").notNull(),
});
