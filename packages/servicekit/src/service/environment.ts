import { BoxError, describeIssues } from "@boxmaker/bxcore";
import { z } from "zod";

const MAX_PORT = 65_535;

export function wholeSetting(most: number): z.ZodType<number, string> {
  const error = `must be a whole number from 1 to ${most}`;
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(z.number().min(1, error).max(most, error));
}

export const portSetting = (): z.ZodType<number, string> => wholeSetting(MAX_PORT);

export const switchSetting = (): z.ZodType<boolean, string | undefined> =>
  z.stringbool({ error: "must be true or false" }).default(false);

/** An empty value counts as unset, as Compose passes one. No error quotes a value, since some are secrets. */
export function readEnvironment<Values>(
  schema: z.ZodType<Values>,
  environment: NodeJS.ProcessEnv,
  remedy: string = "see docs/runbook.md#a-services-settings-are-invalid",
): Values {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const checked = schema.safeParse(given);
  if (checked.success) return checked.data;
  throw new BoxError("config_invalid", `${describeIssues(checked.error)}; ${remedy}`);
}
