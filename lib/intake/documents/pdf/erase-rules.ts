/** As shares of the page's longer side. No letter has a stroke both so long and so thin. */
const RULE = { lengthMin: 1 / 25, thicknessMax: 1 / 250 };
const PAPER_MIN = 200;

interface Axis {
  count: number;
  /** How far apart neighbours along it are, in pixels. */
  step: number;
}

/** Whitens each long run of ink that lies along one axis, wherever it is thin across the other. */
function eraseAlong(pixels: Uint8ClampedArray, along: Axis, across: Axis, side: number): void {
  const isInk = (pixel: number): boolean => (pixels[pixel * 4 + 1] ?? 255) < PAPER_MIN;
  const thicknessMax = side * RULE.thicknessMax;
  const isThin = (pixel: number): boolean => {
    let thickness = 1;
    for (const step of [across.step, -across.step])
      for (let next = pixel + step; thickness <= thicknessMax && isInk(next); next += step) thickness += 1;
    return thickness <= thicknessMax;
  };
  const ruled: number[] = [];
  for (let line = 0; line < across.count; line += 1) {
    const pixelAt = (at: number): number => line * across.step + at * along.step;
    for (let start = 0, end = 0; start < along.count; start = end += 1) {
      while (end < along.count && isInk(pixelAt(end))) end += 1;
      if (end - start < side * RULE.lengthMin) continue;
      for (let at = start; at < end; at += 1) if (isThin(pixelAt(at))) ruled.push(pixelAt(at));
    }
  }
  // A line's blurred edges go with it.
  for (const pixel of ruled)
    for (const near of [pixel - across.step, pixel, pixel + across.step])
      if (near >= 0) pixels.fill(255, near * 4, near * 4 + 4);
}

/** Takes out a page's table lines, which OCR reads as brackets and ones, and which hide a sign beside them. */
export function eraseRules(canvas: HTMLCanvasElement): void {
  const { width, height } = canvas;
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("A rendered page has a 2D context.");
  const page = pen.getImageData(0, 0, width, height);
  const side = Math.max(width, height);
  const rows = { count: width, step: 1 };
  const columns = { count: height, step: width };
  eraseAlong(page.data, rows, columns, side);
  eraseAlong(page.data, columns, rows, side);
  pen.putImageData(page, 0, 0);
}
