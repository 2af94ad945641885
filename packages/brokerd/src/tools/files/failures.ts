import { getSystemErrorMessage } from "node:util";
import { BoxError, type ErrorCode, errnoOf } from "@boxmaker/bxcore";

const CODE_OF_ERRNO: Record<string, ErrorCode> = {
  ENOENT: "not_found",
  EISDIR: "wrong_file_type",
  ENOTDIR: "wrong_file_type",
  ENXIO: "wrong_file_type",
  EFBIG: "too_large",
};

/** Says nothing of where the path leads now, since no grant was matched against that. */
export function pathChanged(path: string): BoxError {
  return new BoxError("path_changed", `${path} was replaced or moved after the call was decided`);
}

export function notText(path: string): BoxError {
  return new BoxError("not_text", `${path} is binary, or is text in an encoding such as UTF-16`);
}

/** A system error as a `BoxError` about `path`, for its own message names a descriptor. Others pass through. */
export function fileFailure(error: unknown, path: string): unknown {
  if (!(error instanceof Error && "errno" in error && typeof error.errno === "number")) return error;
  const errno = errnoOf(error) ?? "";
  if (errno === "ELOOP") return pathChanged(path);
  return new BoxError(CODE_OF_ERRNO[errno] ?? "io_error", `${path}: ${getSystemErrorMessage(error.errno)}`);
}
