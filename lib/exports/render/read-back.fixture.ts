import { buffer } from "node:stream/consumers";
import { DomUtils, parseDocument } from "htmlparser2";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { fromBufferPromise } from "yauzl";

/** Every kind of space as a plain one. */
export const spaced = (text) => text.replace(/\s+/g, " ");

export async function unzip(bytes) {
  const zip = await fromBufferPromise(Buffer.from(bytes));
  const parts = {};
  for await (const entry of zip.eachEntry())
    parts[entry.fileName] = (await buffer(await zip.openReadStreamPromise(entry))).toString();
  return parts;
}

export async function readPdf(bytes) {
  const pdf = await getDocument({ data: new Uint8Array(bytes), isEvalSupported: false }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number += 1) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    const text = spaced(items.map(({ str, hasEOL }) => str + (hasEOL ? " " : "")).join(""));
    pages.push({ text, items, width: page.view[2] });
  }
  const { info } = await pdf.getMetadata();
  await pdf.destroy();
  return { pages, info };
}

const textOf = (markup, xmlMode) =>
  spaced(
    DomUtils.textContent(parseDocument(markup.replace(/<\/(a:p|si|dt|dd|td|th)>/g, " $&"), { xmlMode })),
  );

export async function readSlides(bytes) {
  const slides = Object.entries(await unzip(bytes)).filter(([path]) =>
    /^ppt\/slides\/slide\d+\.xml$/.test(path),
  );
  return slides.map(([, xml]) => ({ xml, text: textOf(xml, true) }));
}

/** All the text of a file, its metadata included. */
export async function readBack(bytes, format) {
  if (format === "pdf") {
    const { pages, info } = await readPdf(bytes);
    return [...pages.map(({ text }) => text), JSON.stringify(info)].join(" ");
  }
  if (format === "pptx" || format === "xlsx")
    return Object.values(await unzip(bytes))
      .map((xml) => textOf(xml, true))
      .join(" ");
  return format === "html" ? textOf(bytes.toString(), false) : spaced(bytes.toString());
}
