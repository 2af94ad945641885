import type { ConsoleRoutes } from "@boxmaker/console-api/routes";
import { hc } from "hono/client";
import { fetchWithPass } from "./pass.ts";

/** As in `read(api.machines.$get())`. */
export const api = hc<ConsoleRoutes>("/", { fetch: fetchWithPass }).api;

/** The JSON of a route's 200, as in `Reply<typeof api.me.$get>`. */
export type Reply<Call extends (...given: never[]) => Promise<unknown>> = Success<Awaited<ReturnType<Call>>>;
type Success<Response> = Response extends { status: 200; json(): Promise<infer Body> } ? Body : never;

export class ApiError extends Error {
  /** 0 if nothing answered. */
  readonly status: number;
  readonly code: string;
  /** The whole reply, for a route whose refusal says more. */
  readonly body: unknown;

  constructor(status: number, code: string, message: string, body?: unknown) {
    super(message);
    this.status = status;
    this.code = code;
    this.body = body;
  }
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof ApiError && error.code === code;
}

interface Refusal {
  readonly error?: string | Refusal;
  readonly error_description?: string;
  readonly code?: string;
  readonly message?: string;
}

/** Ours are `{error: {code, message}}`. better-auth's are `{code, message}` or OAuth's. A proxy's may be anything. */
function errorOf(status: number, body: Refusal | null): ApiError {
  const said = typeof body?.error === "object" ? body.error : body;
  const code = said?.code ?? (typeof said?.error === "string" ? said.error : "service_unavailable");
  const message = said?.message ?? said?.error_description;
  return new ApiError(status, code, message ?? `the console gave no usable answer (HTTP ${status})`, body);
}

function unreachable(): never {
  throw new ApiError(0, "service_unavailable", "the console cannot be reached; check your connection");
}

async function bodyOf(sent: Promise<Pick<Response, "status" | "text">>): Promise<unknown> {
  const response = await sent.catch(unreachable);
  const body = await response
    .text()
    .then(JSON.parse)
    .catch(() => null);
  if (response.status !== 200 || body === null) throw errorOf(response.status, body);
  return body;
}

/** The JSON of a 200. Anything else is thrown as an `ApiError`. */
export function read<Sent extends Pick<Response, "status" | "text">>(
  sent: Promise<Sent>,
): Promise<Success<Sent>> {
  return bodyOf(sent) as Promise<Success<Sent>>;
}

export async function readFile(path: string): Promise<Blob> {
  const response = await fetchWithPass(path).catch(unreachable);
  if (!response.ok) throw errorOf(response.status, await response.json().catch(() => null));
  return response.blob().catch(unreachable);
}

/** For the ways of signing in, which are outside `ConsoleRoutes`. With a body it is a POST. */
export function callUntyped<Body>(path: `/api/${string}`, body?: object): Promise<Body> {
  const post = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  return bodyOf(fetchWithPass(path, post)) as Promise<Body>;
}
