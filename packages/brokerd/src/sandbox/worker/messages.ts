// What brokerd and a worker say to each other.
import type { Answer, Attempt, Command, Layout } from "../contract.ts";
import type { Programs } from "./programs.ts";

/** A worker's one argument, as JSON. */
export interface Setup {
  /** Its temporary folder, which it creates. */
  readonly scratch: string;
  readonly programs: Programs;
}

export type Order =
  | { readonly do: "initialise" | "try" }
  | { readonly do: "launch" | "startShell"; readonly layout: Layout }
  | { readonly do: "exec"; readonly command: Command };

export type ToWorker =
  | { readonly type: "order"; readonly id: number; readonly order: Order }
  | { readonly type: "answer"; readonly id: number; readonly answer: Answer }
  | { readonly type: "cut"; readonly host: string; readonly port: number }
  | { readonly type: "cancel" | "close" };

export type FromWorker =
  | { readonly type: "done"; readonly id: number; readonly value: unknown }
  | { readonly type: "failed"; readonly id: number; readonly why: string }
  | { readonly type: "attempt"; readonly id: number; readonly attempt: Attempt }
  /** The client of that attempt has gone. */
  | { readonly type: "abandoned"; readonly id: number };

/** Gathers the messages of one turn of the event loop into one write. */
export function batched<Message>(write: (messages: Message[]) => void): (message: Message) => void {
  const waiting: Message[] = [];
  return (message) => {
    if (waiting.push(message) === 1) setImmediate(() => write(waiting.splice(0)));
  };
}
