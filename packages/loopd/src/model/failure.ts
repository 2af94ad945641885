import { BoxError } from "@boxmaker/bxcore";

const MAX_SERVER_MESSAGE_CHARS = 600;

/** In turn: llama.cpp; OpenAI and vLLM; vLLM's engine; Anthropic; Ollama. */
const OVERFLOWS = [
  /exceed_context_size|exceeds the available context size|context size has been exceeded/i,
  /context_length_exceeded|maximum context length|exceeds the context window/i,
  /maximum model length|too long to fit into the model|max_tokens must be at least 1, got -/i,
  /prompt is too long|exceed context limit|request_too_large/i,
  /exceeds the context length|exceeded max context length/i,
];
const TRANSIENT_STATUSES = [408, 409, 429];
/** OpenAI gives an empty account the status of a rate limit. */
const OUT_OF_CREDIT = /insufficient_quota/;
const STATED_WINDOW = /(?:context size \(|context length (?:is )?|model length of |tokens > )(\d{3,})/i;

/** What may help after a failed request. */
export interface Advice {
  /** The same request may succeed later. */
  readonly transient?: boolean;
  readonly retryAfterMs?: number;
  /** The request did not fit the model's context, whose size in tokens the server may have stated. */
  readonly overflow?: { readonly window?: number };
}

/** Its message continues the sentence "the model at URL …", and may still hold the key. */
export class EndpointError extends Error {
  readonly advice: Advice;

  constructor(what: string, advice: Advice = {}) {
    super(what);
    this.advice = advice;
  }
}

export class ModelFailure extends BoxError {
  readonly advice: Advice;
  /** The message without its pointer to the runbook. */
  readonly brief: string;

  /** `what` continues the sentence "the model at URL …". */
  constructor(url: string, what: string, advice: Advice = {}) {
    const said = what.replace(/\s+/g, " ").trim().slice(0, MAX_SERVER_MESSAGE_CHARS).replace(/\.$/, "");
    const brief = `the model at ${url} ${said}`;
    super("model_failed", `${brief}; see docs/runbook.md#model-failed`);
    this.brief = brief;
    this.advice = advice;
  }
}

/** What may help after an error with this HTTP status and text. */
export function adviceOn(status: number, text: string): Advice {
  const transient = (status >= 500 || TRANSIENT_STATUSES.includes(status)) && !OUT_OF_CREDIT.test(text);
  // A rate limit may speak of tokens too. A proxy's 413 speaks of none, and a shorter request is its cure as well.
  if (status === 429) return { transient };
  return { transient, overflow: overflowIn(text) ?? (status === 413 ? {} : undefined) };
}

export function overflowIn(words: string): Advice["overflow"] {
  if (!OVERFLOWS.some((form) => form.test(words))) return undefined;
  return { window: Number(STATED_WINDOW.exec(words)?.[1]) || undefined };
}

/** `Retry-After` is a number of seconds or a date. */
export function retryAfterMs(header: string | undefined, nowMs: number): number | undefined {
  if (header === undefined) return undefined;
  const ms = /^\d+(\.\d+)?$/.test(header) ? Number(header) * 1000 : Date.parse(header) - nowMs;
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}

/** The words in an error, in any of the shapes that servers and the SDK give it. */
export function wordsOf(error: unknown): string {
  if (typeof error !== "object" || error === null) return String(error);
  const { error: inner, message, detail, code } = error as Record<string, unknown>;
  const words = inner || message || detail || code;
  return words ? wordsOf(words) : JSON.stringify(error);
}
