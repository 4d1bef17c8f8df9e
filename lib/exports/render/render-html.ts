import type { Fact } from "@/lib/brief/document-values";
import type { Block, Cell, ProposalDocument, Table } from "../document/document";
import { PAGE_STYLE } from "./page-style";
import { fitLogo, logoAddress } from "./theme";

/** The page's own policy, which still holds when it is opened as a file. */
const POLICY =
  "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | null | undefined | Content[];

function write(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(write).join("");
  return String(content ?? "").replace(/[&<>"]/g, (character) => ENTITIES[character] ?? "");
}

/** Escapes every value that is not itself markup. */
function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + write(values[index])).join(""));
}

const factList = (facts: Fact[]): Markup =>
  markup`<dl>${facts.map(({ label, value }) => markup`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`;

function table({ columns, rows, total }: Table): Markup {
  const align = (index: number): Content => (columns[index]?.numeric ? markup` class="numeric"` : null);
  const cell = ({ text, note }: Cell, index: number): Markup => {
    const content = text && markup`<span>${text}${note && markup` <small>${note}</small>`}</span>`;
    return index === 0
      ? markup`<th scope="row">${content}</th>`
      : markup`<td${align(index)} data-label="${columns[index]?.label}">${content}</td>`;
  };
  const row = (cells: Cell[]): Markup => markup`<tr>${cells.map(cell)}</tr>\n`;
  const head = columns.map(
    ({ label, width }, index) => markup`<th scope="col"${align(index)} style="width:${width}%">${label}</th>`,
  );
  return markup`<table><thead><tr>${head}</tr></thead><tbody>${rows.map(row)}</tbody>${total && markup`<tfoot>${row(total)}</tfoot>`}</table>`;
}

function block(content: Block): Markup {
  switch (content.kind) {
    case "table":
      return table(content);
    case "card":
      return markup`<article><h3>${content.title}</h3>${content.text && markup`<p>${content.text}</p>`}${factList(content.facts)}</article>\n`;
    case "list":
      return markup`<ul>${content.items.map((item) => markup`<li>${item}</li>`)}</ul>`;
    case "subheading":
      return markup`<h3>${content.text}</h3>`;
    default:
      return markup`<p class="${content.kind}">${content.text}</p>`;
  }
}

/** One page that loads nothing and runs nothing. */
export function renderHtml({
  locale,
  seller,
  mark,
  title,
  subtitle,
  facts,
  sections,
}: ProposalDocument): string {
  const { name, logo } = seller;
  const size = logo && fitLogo(logo, 220, 56);
  const image =
    logo &&
    size &&
    markup`<img src="${logoAddress(logo)}" alt="" width="${Math.ceil(size.width)}" height="${Math.ceil(size.height)}">`;
  return write(markup`<!doctype html>
<html lang="${locale}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex, nofollow">
<title>${title} · ${name}</title>
<style>${new Markup(PAGE_STYLE)}</style>
</head>
<body>
${mark && markup`<aside class="mark">${mark}</aside>`}
<div class="sheet">
<header>
<div class="seller">${image}<span>${name}</span></div>
<h1>${title}</h1>
${subtitle && markup`<p class="subtitle">${subtitle}</p>`}
${factList(facts)}
</header>
<main>
${sections.map((section) => markup`<section><h2>${section.title}</h2>\n${section.blocks.map(block)}</section>\n`)}
</main>
<footer>${name} · ${title}</footer>
</div>
</body>
</html>
`);
}
