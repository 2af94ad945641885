import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Meter } from "./meter.ts";

const PREFIX = "boxmaker_";
const BUCKETS_SECONDS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 4];
/** Node times its event loop this often, and so wakes an idle service. */
const LOOP_SAMPLE_MS = 100;

export function createMeter(): { meter: Meter; registry: Registry } {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: LOOP_SAMPLE_MS });
  const named = (name: string, help: string) => ({ name: PREFIX + name, help, registers: [registry] });
  const meter: Meter = {
    counter(name, help) {
      const counter = new Counter(named(name, help));
      return (amount = 1) => counter.inc(amount);
    },
    counterBy(name, help, label, values) {
      const unscraped = new Map(values.map((value) => [value, 0]));
      new Counter({
        ...named(name, help),
        labelNames: [label],
        // Labels are hashed here, once for each scrape, and not on a decision's path.
        collect() {
          for (const [value, amount] of unscraped) {
            this.inc({ [label]: value }, amount);
            unscraped.set(value, 0);
          }
        },
      });
      return (value, amount = 1) => {
        const before = unscraped.get(value);
        if (before !== undefined) unscraped.set(value, before + amount);
      };
    },
    gauge(name, help, read) {
      new Gauge({
        ...named(name, help),
        async collect() {
          try {
            this.set(await read());
          } catch {
            // The other metrics matter most when something is failing.
            this.set(Number.NaN);
          }
        },
      });
    },
    timer(name, help) {
      const histogram = new Histogram({ ...named(name, help), buckets: BUCKETS_SECONDS });
      return (ms) => histogram.observe(ms / 1000);
    },
  };
  return { meter, registry };
}
