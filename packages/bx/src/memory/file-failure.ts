import { BoxError, errnoOf, messageOf } from "@boxmaker/bxcore";

/** Gives a system error on a person's file a code of ours. */
export async function onFile<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (cause) {
    if (cause instanceof BoxError) throw cause;
    const code = errnoOf(cause) === "ENOENT" ? "not_found" : "io_error";
    throw new BoxError(code, `cannot use ${file}: ${messageOf(cause)}`, { cause });
  }
}
