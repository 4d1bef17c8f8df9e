import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Worker } from "tesseract.js";
import { tooLarge } from "@/lib/sheets/sheet";
import type { Draft } from "../draft";
import { SCANNED_PAGES_MAX } from "../limits";
import { layOut } from "./lay-out";
import type { Piece } from "./pieces";

/** Below this, out of 100, a word without digits is more likely a speck or a table's rule. */
const CONFIDENCE_MIN = 30;
/** Below this, the person is told to check a figure. */
const FIGURE_CONFIDENCE_MIN = 75;

async function startEngine(): Promise<Worker> {
  const { createWorker, OEM, PSM } = await import("tesseract.js");
  const data = dirname(createRequire(import.meta.url).resolve("@tesseract.js-data/eng"));
  const engine = await createWorker("eng", OEM.LSTM_ONLY, {
    langPath: join(data, "4.0.0_best_int"),
    cacheMethod: "none",
    // The failed call rejects as well. Without a handler the library would end the thread.
    errorHandler() {},
  });
  await engine.setParameters({
    tessedit_pageseg_mode: PSM.AUTO,
    user_defined_dpi: "200",
    debug_file: "/dev/null",
  });
  return engine;
}

/** Offline OCR for one document, attachments included. The engine starts with the first picture. */
export class Scanner {
  private engine: Promise<Worker> | undefined;
  private pages = 0;
  /** The figures that the engine was unsure of. */
  readonly unclear = new Set<string>();

  get notices(): string[] {
    const figures = [...this.unclear].slice(0, 8).join("  ");
    return figures ? [`Some figures were hard to read. Check them against the original: ${figures}`] : [];
  }

  get spent(): boolean {
    return this.pages >= SCANNED_PAGES_MAX;
  }

  async scan(image: Buffer): Promise<Piece[]> {
    this.pages += 1;
    const engine = await (this.engine ??= startEngine());
    const { data } = await engine.recognize(image, { rotateAuto: true }, { text: false, blocks: true });
    const lines = (data.blocks ?? []).flatMap(({ paragraphs }) => paragraphs.flatMap((each) => each.lines));
    for (const { text, confidence } of lines.flatMap(({ words }) => words))
      if (confidence < FIGURE_CONFIDENCE_MIN && /\d\d/.test(text)) this.unclear.add(text);
    // Heights are measured, so lines of one type size differ a little.
    const heights = lines.map(({ rowAttributes }) => rowAttributes.rowHeight).sort((a, b) => a - b);
    const usual = heights[heights.length >> 1] ?? 0;
    return lines.flatMap(({ words, baseline, rowAttributes }) =>
      words
        .filter(
          ({ text, confidence }) => !/^\|+$/.test(text) && (confidence >= CONFIDENCE_MIN || /\d/.test(text)),
        )
        .map(({ text, bbox }) => ({
          text: `${text} `,
          left: bbox.x0,
          right: bbox.x1,
          y: (baseline.y0 + baseline.y1) / 2,
          size: Math.abs(rowAttributes.rowHeight - usual) < usual / 4 ? usual : rowAttributes.rowHeight,
        })),
    );
  }

  async readImage(image: Buffer): Promise<Draft> {
    if (this.spent) throw tooLarge("too_many_pages", `At most ${SCANNED_PAGES_MAX} scanned pages are read.`);
    return { format: "image", ocr: true, parts: [{ kind: "body", lines: layOut(await this.scan(image)) }] };
  }

  async close(): Promise<void> {
    await (await this.engine)?.terminate();
  }
}
