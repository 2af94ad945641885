import { describeIssues, ModelKey } from "@boxmaker/bxcore";
import type { Endpoint } from "@boxmaker/loopd";
import { usageError } from "../exit.ts";

/** The key in this environment that was set for this endpoint, if there is one. */
export function keyFor({ url, keyVariable }: Endpoint, env: NodeJS.ProcessEnv): ModelKey | undefined {
  const value = keyVariable && env[keyVariable]?.trim();
  if (!value) return undefined;
  const key = ModelKey.safeParse({ url, value });
  if (key.success) return key.data;
  throw usageError(`${keyVariable} cannot be used (${describeIssues(key.error)})`);
}
