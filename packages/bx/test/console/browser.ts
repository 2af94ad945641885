// Real Chromium at the console's built page. It can reach nothing but 127.0.0.1.
import { accessSync, constants, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, type Locator, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

/** The headless shell comes first: the whole browser draws its own interface for each profile, even unseen. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
const WIDE = { width: 1280, height: 800 };
const NARROW = { width: 390, height: 844 };
const MAX_WAIT_MS = 20_000;
/** How the page learns that nobody is signed in. */
const SIGNED_OUT = /^401 \/api\/me$/;

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function launchChromium(): Promise<Browser> {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const executablePath =
    process.env.BX_TEST_CHROMIUM ||
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
  if (!executablePath)
    throw new Error("Chromium is not on PATH. Run ./dev test, which gets it, or set BX_TEST_CHROMIUM.");
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
}

interface Visit {
  /** Failed loads that the test brings about, matched against `409 /api/…` or `ERR_CONNECTION_REFUSED /api/…`. */
  readonly failing?: RegExp;
}

/** A signed-in `Client` of console-api's tests, or just `{url}` for a stranger. */
interface Visitor {
  readonly url: string;
  readonly headers?: Record<string, string>;
}

/**
 * Call it at the top of a file, for one browser. It returns `visit`, which opens a page in a profile of its own.
 * That test then fails on any CSP violation, uncaught error, console error, alert or request to another host.
 */
export function withBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  return async function visit({ url, headers }: Visitor, path = "/", { failing }: Visit = {}): Promise<Page> {
    const context = await browser.newContext({
      baseURL: url,
      viewport: WIDE,
      locale: "en-GB",
      timezoneId: "UTC",
    });
    context.setDefaultTimeout(MAX_WAIT_MS);
    const problems: string[] = [];
    onTestFinished(async () => {
      const found = [...problems];
      await context.close();
      expect(found).toEqual([]);
    });
    const cookies = [...(headers?.cookie ?? "").matchAll(/([^=; ]+)=([^;]*)/g)];
    await context.addCookies(cookies.map(([, name, value]) => ({ name, value, url, httpOnly: true })));
    await context.addInitScript(() =>
      addEventListener("securitypolicyviolation", (event) =>
        console.error(`CSP: ${event.violatedDirective} blocked ${event.blockedURI} in ${event.sourceFile}`),
      ),
    );
    context.on("weberror", (error) => problems.push(`uncaught: ${error.error().stack}`));
    context.on("dialog", (dialog) => {
      problems.push(`${dialog.type()}: ${dialog.message()}`);
      return dialog.dismiss();
    });
    context.on("request", (request) => {
      if (new URL(request.url()).hostname !== "127.0.0.1") problems.push(`outside: ${request.url()}`);
    });
    context.on("console", (message) => {
      if (message.type() !== "error") return;
      const [, why] = message.text().match(/^Failed to load resource: .*?(\d{3}|ERR_\w+)/) ?? [];
      const problem = why ? `${why} ${new URL(message.location().url).pathname}` : message.text();
      if (!(why && (SIGNED_OUT.test(problem) || failing?.test(problem)))) problems.push(problem);
    });
    const page = await context.newPage();
    await page.goto(path);
    return page;
  };
}

/** Waits until this text is on the page, or within a part of it. */
export async function shows(within: Page | Locator, text: string | RegExp): Promise<void> {
  const found = within.getByText(text).filter({ visible: true }).first();
  await found.waitFor().catch(async (cause) => {
    throw new Error(`the page has not shown ${text}:\n${await found.page().innerText("body")}`, { cause });
  });
}

/**
 * axe finds nothing and nothing spills sideways: wide in the light scheme, and narrow in the dark.
 * With BX_TEST_SCREENSHOTS set to a folder, it does all four and leaves pictures there, under `name`.
 */
export async function expectAccessible(page: Page, name: string): Promise<void> {
  const folder = process.env.BX_TEST_SCREENSHOTS;
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
  const looks = [
    ...(folder
      ? ([
          [NARROW, "light"],
          [WIDE, "dark"],
        ] as const)
      : []),
    [NARROW, "dark"],
    [WIDE, "light"],
  ] as const;
  for (const [size, colorScheme] of looks) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
    const look = `${name}-${size.width}-${colorScheme}`;
    if (folder)
      await page.screenshot({ path: join(folder, `${look}.png`), fullPage: true, caret: "initial" });
    const found = await page.evaluate(async () => {
      // Preloading would fetch the style sheet a second time.
      const { violations } = await window.axe.run({
        preload: false,
        selectors: false,
        resultTypes: ["violations"],
      });
      const spills = document.documentElement.scrollWidth > innerWidth;
      return violations
        .flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
        )
        .concat(spills ? ["the page is wider than the window"] : []);
    });
    expect.soft(found, look).toEqual([]);
  }
}
