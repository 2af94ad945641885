import { expect, test } from "vitest";
import { z } from "zod";
import { TOOLS } from "../../src/tools/catalog.ts";

test.each(Object.entries(TOOLS))("%s refuses unknown arguments and bounds the rest", (_name, tool) => {
  const { additionalProperties, properties } = z.toJSONSchema(tool.schema, { io: "input" });
  expect(additionalProperties).toBe(false);
  const unbounded = Object.values(properties).filter(
    ({ type, maxLength, maximum }) =>
      type !== "boolean" && !((maxLength ?? maximum) < Number.MAX_SAFE_INTEGER),
  );
  expect(unbounded).toEqual([]);
});
