import { expect, onTestFinished, test, vi } from "vitest";
import { parseSince } from "../../src/history/since.ts";
import { formatTime } from "../../src/terminal/time.ts";

test("a span counts back from now, and a time is read as the log prints it", () => {
  vi.setSystemTime("2027-03-01T12:00:00Z");
  onTestFinished(() => vi.useRealTimers());
  expect(parseSince("10m")).toBe("2027-03-01T11:50:00.000Z");
  expect(parseSince("999999999d")).toBe("1970-01-01T00:00:00.000Z");
  expect(parseSince("2027-01-31T14:00+02:00")).toBe("2027-01-31T12:00:00.000Z");
  expect(parseSince(formatTime("2027-01-31T12:00:05.000Z"))).toBe("2027-01-31T12:00:05.000Z");
});

test.each(["", "10", "yesterday", "2027-02-30", "2027-13-01", "2027-01-31 25:00"])(
  "%j is refused",
  (text) => {
    expect(() => parseSince(text)).toThrow(/not a span or a time/);
  },
);
