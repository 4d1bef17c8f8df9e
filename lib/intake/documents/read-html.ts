import { Parser } from "htmlparser2";
import type { Line } from "./draft";
import { Flow } from "./flow";

const names = (list: string): Set<string> => new Set(list.split(" "));
/** Struck-out text is among these: its writer has taken it back. */
const UNREAD = names("script style title template noscript svg iframe object datalist xml del s strike");
const BLOCKS = names("p h1 h2 h3 h4 h5 h6 table ul ol dl blockquote pre hr section article header footer");
const LINES = names(
  "div li dt dd caption address figcaption legend center main nav aside form summary option textarea",
);
const INLINE = names("span b strong em i small label");
const TYPED = names("text number date month email tel url");
const HIDING =
  /display:none|visibility:hidden|mso-hide:all|opacity:0(?![.\d])|line-through|(?:left|indent):-\d{4}|max-height:0(?![.\d]).*overflow:hidden/;

interface Look {
  hidden: boolean;
  /** Unlike hiding, a size of nothing can be undone further in, as email layouts do. */
  tiny: boolean;
  preformatted: boolean;
  quoted: boolean;
}

const VISIBLE: Look = { hidden: false, tiny: false, preformatted: false, quoted: false };
const squeeze = (css: string): string => css.replace(/\s/g, "").toLowerCase();

/** The plain selectors (`.name`, `#name`) that a style sheet hides on every screen. */
function hiddenSelectors(css: string): string[] {
  const selectors: string[] = [];
  let depth = 0;
  for (const rule of squeeze(css).split("}")) {
    const pieces = rule.split("{");
    if (depth === 0 && pieces.length === 2 && HIDING.test(pieces[1] ?? ""))
      selectors.push(...(pieces[0] ?? "").split(","));
    depth = Math.max(0, depth + pieces.length - 2);
  }
  return selectors;
}

/** What a person would see of a page or an email. Nothing is run or fetched. */
export function linesOfHtml(html: string): Line[] {
  const flow = new Flow();
  const hiddenByRule = new Set<string>();
  const open: (Look & { name: string })[] = [];
  let css = "";
  /** The text of an element that has only just closed. */
  let [lastText, closed] = ["", ""];

  function boundary(name: string, attributes?: Record<string, string>): void {
    // Outlook makes every line a paragraph, and draws them with no space between.
    if (LINES.has(name) || (name === "p" && /^Mso/.test(attributes?.class ?? ""))) flow.endLine();
    else if (name === "p" && !attributes) flow.endLine();
    else if (BLOCKS.has(name)) flow.endBlock();
    if (/^h\d$/.test(name)) flow.kind = attributes ? "heading" : "paragraph";
  }

  /** What is entered in a form stands on a line of its own, under its label. */
  function writeInput({ type = "text", value = "", ...attributes }: Record<string, string>): void {
    if (type === "checkbox" || type === "radio") flow.write("checked" in attributes ? "☒ " : "☐ ");
    if (!TYPED.has(type) || value.trim() === "") return;
    flow.endLine();
    flow.write(value);
    flow.endLine();
  }

  new Parser({
    onopentag(name, attributes) {
      const outer = open.at(-1) ?? VISIBLE;
      const style = squeeze(attributes.style ?? "");
      const size = /font-size:([\d.]+)(px|pt)?/.exec(style);
      const selectors = [
        `#${attributes.id}`,
        ...(attributes.class ?? "").split(/\s+/).map((one) => `.${one}`),
      ];
      const hidden =
        outer.hidden ||
        UNREAD.has(name) ||
        (name === "option" && !("selected" in attributes)) ||
        "hidden" in attributes ||
        HIDING.test(style) ||
        selectors.some((selector) => hiddenByRule.has(selector.toLowerCase()));
      open.push({
        name,
        hidden,
        tiny: size ? Number(size[1]) <= (size[2] ? 1 : 0) : outer.tiny,
        preformatted: outer.preformatted || name === "pre" || style.includes("white-space:pre"),
        quoted: outer.quoted || name === "blockquote",
      });
      if (hidden) return;
      if (!INLINE.has(name)) closed = "";
      boundary(name, attributes);
      if (name === "br" && !flow.endLine()) flow.endBlock();
      if (name === "li") flow.mark = "- ";
      if (name === "tr") flow.openRow();
      if (name === "td" || name === "th") {
        flow.openCell();
        flow.spanColumns(Number(attributes.colspan ?? 1));
      }
      if (name === "input") writeInput(attributes);
    },
    ontext(text) {
      const look = open.at(-1) ?? { ...VISIBLE, name: "" };
      if (look.name === "style") css += text;
      if (look.hidden || look.tiny) return;
      // Only a style sheet keeps a label apart from the value in the next element.
      if (/^\p{Lu}[\p{L} ]{1,40}\p{Ll}{2}$/u.test(closed) && /^[\p{Lu}\p{Sc}\d]/u.test(text))
        flow.write(": ");
      [lastText, closed] = [text, ""];
      const lines = look.preformatted ? text.split("\n") : [text.replace(/\s+/g, " ")];
      for (const [index, line] of lines.entries()) {
        if (index > 0 && !flow.endLine()) flow.endBlock();
        if (look.quoted && line.trim() && !flow.mark.startsWith(">")) flow.mark = `> ${flow.mark}`;
        flow.write(line);
      }
      // A paragraph of one fixed space is a blank line.
      if (look.name === "o:p" && text === "\u00a0") flow.endBlock();
    },
    onclosetag(name) {
      if (name === "style") for (const selector of hiddenSelectors(css)) hiddenByRule.add(selector);
      css = "";
      if (open.pop()?.hidden) return;
      closed = INLINE.has(name) ? lastText : "";
      if (!INLINE.has(name)) lastText = "";
      if (name === "tr") flow.closeRow();
      else boundary(name);
    },
  }).end(html);
  flow.endLine();
  return flow.lines;
}
