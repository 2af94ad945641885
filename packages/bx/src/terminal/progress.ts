// One line on a terminal that says what a slow command is doing. It is wiped before anything else is printed.

/** A command that ends sooner shows nothing. */
const QUIET_MS = 1000;
const REDRAW_MS = 250;

export interface Progress extends Disposable {
  /** Also draws the line if it is due, so work that never yields to a timer is shown too. */
  advance(fraction: number, doing?: string): void;
}

interface Task {
  doing: string;
  fraction?: number;
  readonly startedMs: number;
}

/** The last is the one that is shown. */
const tasks: Task[] = [];
let drawnColumns = 0;
let dueMs = 0;

/** `doing` must be printable already. `atOnce` is for one long step in which nothing else can run. */
export function showProgress(doing: string, { atOnce = false } = {}): Progress {
  if (!process.stderr.isTTY) return { advance() {}, [Symbol.dispose]() {} };
  const task: Task = { doing, startedMs: performance.now() };
  if (tasks.push(task) === 1) dueMs = task.startedMs + QUIET_MS;
  if (atOnce) draw();
  const timer = setInterval(drawIfDue, REDRAW_MS).unref();
  return {
    advance(fraction, next = task.doing) {
      Object.assign(task, { fraction, doing: next });
      drawIfDue();
    },
    [Symbol.dispose]() {
      clearInterval(timer);
      if (tasks.includes(task)) tasks.splice(tasks.indexOf(task), 1);
      wipe();
    },
  };
}

export async function withProgress<Result>(
  doing: string,
  work: (progress: Progress) => Promise<Result>,
  options?: { atOnce: boolean },
): Promise<Result> {
  using progress = showProgress(doing, options);
  return await work(progress);
}

/** Makes room for output. The line comes back after another silence. */
export function wipeProgress(): void {
  if (tasks.length === 0) return;
  wipe();
  dueMs = performance.now() + QUIET_MS;
}

function wipe(): void {
  if (drawnColumns > 0) process.stderr.write(`\r${" ".repeat(drawnColumns)}\r`);
  drawnColumns = 0;
}

function drawIfDue(): void {
  if (performance.now() >= dueMs) draw();
}

function draw(): void {
  const task = tasks.at(-1);
  if (!task) return;
  const seconds = Math.floor((performance.now() - task.startedMs) / 1000);
  const done = task.fraction === undefined ? "" : ` ${Math.floor(task.fraction * 100)}%`;
  // A line that wrapped could not be wiped.
  const room = (process.stderr.columns || Infinity) - 1;
  const line = `${task.doing}…${done}${seconds > 0 ? ` (${seconds} s)` : ""}`
    .padEnd(drawnColumns)
    .slice(0, room);
  process.stderr.write(`\r${line}`);
  drawnColumns = line.length;
  dueMs = performance.now() + REDRAW_MS;
}
