import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bxLine, onTerminal } from "../pty.ts";
import { eventually, makeWorkplace } from "./place.ts";

const CTRL_C = "\u0003";
const CTRL_Z = "\u001a";
const inside = (script) => bxLine("run", "--", "bash", "-c", script);

test("a shell inside has job control, the terminal's size and a Ctrl-C of its own", async () => {
  const place = makeWorkplace();
  const terminal = onTerminal(place, `tty; exec ${bxLine("run", "--", "env", "PS1=in> ", "bash", "--norc")}`);
  await terminal.shows("in> ");
  terminal.type("stty size </dev/tty\r");
  await terminal.shows("24 60");

  // Not dash: it cannot stop while a child that Ctrl-Z caught between `vfork` and `exec` holds it.
  terminal.type(`bash -c 'trap "stty size" WINCH; echo $((6*7)); while :; do sleep 0.05; done'\r`);
  await terminal.shows("42");
  execFileSync("stty", ["-F", terminal.screen().split("\n")[0], "cols", "99"]);
  await terminal.shows("24 99");
  terminal.type(CTRL_Z);
  await terminal.shows("Stopped");
  terminal.type("kill -9 %1; sh -c 'echo $((7*8)); exec cat'\r");
  await terminal.shows("56");
  terminal.type(CTRL_C);
  await terminal.shows("in> ");
  terminal.type("exit $(($? + 1))\r");
  expect(await terminal.done).toBe(131);
});

test("Ctrl-Z stops the whole run, and bg and fg take it up again", async () => {
  const terminal = onTerminal(makeWorkplace(), "PS1='out> ' exec bash --norc");
  terminal.type(
    `${inside('trap "echo $((8*9))" CONT; echo $((6*7)); until read x; do :; done; echo "<$x>"; exit 7')}\r`,
  );
  await terminal.shows("42\n");
  terminal.type(CTRL_Z);
  await terminal.shows("Stopped");
  terminal.type("bg\r");
  await terminal.shows("72");
  terminal.type("fg\r");
  await terminal.shows("exit 7");
  terminal.type("word\n");
  await terminal.shows("<word>");
  await terminal.shows("out> ");
  terminal.type("exit\n");
  expect(await terminal.done).toBe(7);
});

test("the terminal is put back however the run ends", async () => {
  const place = makeWorkplace();
  const draw = "printf '\\e[?1049h\\e[?25l'; stty raw; printf 'a\\nb'; read -n1; echo drawn;";
  const bx = `sh -c 'echo $$ >pid; exec "$@"' sh ${inside(`${draw} sleep 1000`)}`;
  const line = `was=$(stty -g); ${inside(`${draw} kill -9 $$`)}; echo "code $?"; [ $was = $(stty -g) ] && echo same;
    ${bx}; until [ $was = $(stty -g) ]; do sleep 0.05; done; echo again`;
  const terminal = onTerminal(place, line);
  for (const text of ["a\nb", "code 137\nsame", "a\nb", "drawn"]) {
    await terminal.shows(text);
    if (text === "a\nb") terminal.type("x");
  }
  process.kill(Number(readFileSync(join(place.workspace, "pid"))), "SIGKILL");
  await terminal.shows("again");
  expect(terminal.raw()).toContain("a\nb");
  expect(terminal.raw().split("\u001b[?25h\u001b[?1049l")).toHaveLength(3);
});

test("the sandbox never holds the outer terminal, and what it types stays inside", async () => {
  const place = makeWorkplace({
    files: {
      "type.py": `
import fcntl, glob, os, sys, termios
for path in glob.glob("/proc/*/fd/*"):
    try:
        if os.stat(path).st_rdev == os.makedev(136, int(sys.argv[1])) and os.stat(path).st_dev == int(sys.argv[2]): print("holds it")
    except OSError: pass
for fd in range(3):
    try: [fcntl.ioctl(fd, termios.TIOCSTI, key) for key in (b"x", b"\\n")]
    except OSError: pass
print("tried")`,
    },
  });
  const run = `${bxLine("run", "--", "python3", "type.py")} $(basename $(tty)) $(stat -c %d $(tty))`;
  const terminal = onTerminal(place, `${run}; ${run} | cat; echo over; read line; echo "<$line>"`);
  for (const text of ["tried", "tried", "over"]) await terminal.shows(text);
  terminal.type("mine\n");
  await terminal.shows("<mine>");
  expect(terminal.screen()).not.toContain("holds it");
});

test("errors that are sent elsewhere stay apart from the terminal", async () => {
  const place = makeWorkplace();
  const terminal = onTerminal(place, `${inside("[ -t 1 ] && echo seen; echo apart >/dev/stderr")} 2>err`);
  expect(await terminal.done).toBe(0);
  expect([terminal.screen(), readFileSync(join(place.workspace, "err"), "utf8")]).toEqual([
    "seen\n",
    "apart\n",
  ]);
});

test("a note rings the bell and waits while a program has the whole screen", async () => {
  const place = makeWorkplace();
  const terminal = onTerminal(
    place,
    inside("printf '\\e[?1049h'; curl -s http://docs.test/ >/dev/null; read"),
  );
  await eventually(() => expect(terminal.raw()).toContain("\u0007"));
  expect(terminal.screen()).not.toContain("docs.test");
  terminal.type("\r");
  await terminal.done;
  expect(terminal.raw().split("\u001b[?1049l")[1]).toMatch(/docs\.test/);
});
