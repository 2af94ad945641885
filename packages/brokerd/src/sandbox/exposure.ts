import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";

const TEMPLATE = /\/\.env[^/]*[._-](example|sample|template|dist|defaults)$/i;
const MAX_TEMPLATE_BYTES = 64 * 1024;

/**
 * Whether a file that should be masked, and is not, could hold a secret. An agent often writes a template, or
 * copies one to `.env`; that copy counts from the moment that someone fills it in.
 */
export function mayHoldSecret(path: string): boolean {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats || stats.isSocket() || TEMPLATE.test(path)) return false;
    if (!stats.isFile() || stats.size > MAX_TEMPLATE_BYTES) return true;
    if (stats.size === 0) return false;
    const folder = dirname(path);
    return !readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && TEMPLATE.test(`/${entry.name}`))
      .map(({ name }) => `${folder}/${name}`)
      .some(
        (template) =>
          lstatSync(template).size === stats.size && readFileSync(template).equals(readFileSync(path)),
      );
  } catch {
    // It is changing under our hands.
    return true;
  }
}
