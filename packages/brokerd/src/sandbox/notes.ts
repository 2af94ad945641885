const MAX_NOTES = 20;

interface Note {
  readonly text: string;
  /** A request that waits for the person. */
  readonly request?: string | undefined;
}

/** What a sandbox's user should know. Each is told once, however often it happens. */
export class Notes {
  /** With a listener, notes are passed on and not kept. */
  listener: ((note: Note) => void) | undefined;
  readonly #told = new Set<string>();

  add(text: string, request?: string): void {
    if (this.#told.has(text)) return;
    if (this.#told.size >= MAX_NOTES) {
      if (!this.listener) return void this.#told.add("There is more; the person can read it with bx log.");
      this.#told.clear();
    }
    this.#told.add(text);
    this.listener?.({ text, request });
  }

  take(): string[] {
    const texts = [...this.#told];
    this.#told.clear();
    return texts;
  }
}
