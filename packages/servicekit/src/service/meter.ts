/** Makes a service's metrics. A label's values are listed beforehand, so no caller can add a series. */
export interface Meter {
  counter(name: string, help: string): (amount?: number) => void;
  counterBy<Value extends string>(
    name: string,
    help: string,
    label: string,
    values: readonly Value[],
  ): (value: Value, amount?: number) => void;
  /** `read` is called at each scrape. If it fails, the gauge is NaN. */
  gauge(name: string, help: string, read: () => number | Promise<number>): void;
  /** A histogram in seconds, of times that are given in milliseconds. */
  timer(name: string, help: string): (ms: number) => void;
}
