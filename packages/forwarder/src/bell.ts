/** Ends a wait early. A ring while nobody waits ends the next wait, so none is lost during a pass. */
export class Bell {
  #rung = false;
  #answer: (() => void) | undefined;

  readonly ring = (): void => {
    this.#rung = true;
    this.#answer?.();
  };

  async wait(ms: number): Promise<void> {
    if (!this.#rung) {
      const { promise, resolve } = Promise.withResolvers<void>();
      this.#answer = resolve;
      using _timer = setTimeout(resolve, ms);
      await promise;
    }
    this.#rung = false;
  }
}
