import { convert, type FormatCallback, type SelectorDefinition } from "html-to-text";
import { withNotes } from "../text/notes.ts";

/** The converter recurses, so deeper elements are left out. */
const MAX_ELEMENT_DEPTH = 400;
/**
 * Lines, indentation and absolute links let a small page become a huge text, and one allocation far past a
 * thread's heap limit ends the whole process. So each has a budget.
 */
const MAX_TAGS_AND_LINES = 400_000;
const MAX_LIST_DEPTH = 4;
const MAX_LINK_CHARS = 4 * 1024 * 1024;

const HEADINGS = ["h1", "h2", "h3", "h4", "h5", "h6"];
const ONE_LINE = { leadingLineBreaks: 1, trailingLineBreaks: 1 };

/** HTML as plain text. A link stands as `text [address]`, absolute so that it can be fetched. */
export function readableText({ html, url }: { readonly html: string; readonly url: string }): string {
  let linkChars = 0;
  function absolute(href: string): string {
    if (linkChars > MAX_LINK_CHARS) return href;
    const address = URL.parse(href, url)?.href ?? href;
    linkChars += address.length;
    return address;
  }

  let listDepth = 0;
  const list: FormatCallback = (element, walk, builder, options) => {
    const kind = element.name === "ol" ? "orderedList" : "unorderedList";
    builder.options.formatters?.[listDepth++ < MAX_LIST_DEPTH ? kind : "block"]?.(
      element,
      walk,
      builder,
      options,
    );
    listDepth--;
  };
  const image: FormatCallback = (element, _walk, builder) => builder.addInline(element.attribs?.alt ?? "");

  const each = (selectors: string[], how: Omit<SelectorDefinition, "selector">): SelectorDefinition[] =>
    selectors.map((selector) => ({ selector, ...how }));
  const kept = withinBudget(html);
  const text = convert(kept, {
    wordwrap: false,
    limits: { maxDepth: MAX_ELEMENT_DEPTH },
    formatters: { list, altText: image },
    selectors: [
      { selector: "a", options: { pathRewrite: absolute, hideLinkHrefIfSameAsText: true } },
      { selector: "hr", options: { length: 3 } },
      { selector: "img", format: "altText" },
      ...each(["script", "style", "template", "svg"], { format: "skip" }),
      ...each(HEADINGS, { options: { uppercase: false } }),
      ...each(["ul", "ol"], { format: "list" }),
      ...each(["title", "blockquote", "tr", "dt", "dd", "li"], { format: "block", options: ONE_LINE }),
      ...each(["td", "th"], { format: "inlineSurround", options: { prefix: " | " } }),
    ],
  });
  return withNotes(text, [kept.length < html.length && "The rest of the page is left out: too much markup."]);
}

function withinBudget(html: string): string {
  const [firstOver] = html.matchAll(/<|\n|&#|&NewLine/g).drop(MAX_TAGS_AND_LINES);
  return html.slice(0, firstOver?.index);
}
