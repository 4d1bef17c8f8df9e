export const ROW = "tr[data-row]";

/** A row takes the focus on its link, so Enter opens it as it would any link. */
export function focusRow(row: Element | null | undefined): void {
  row?.querySelector("a")?.focus({ preventScroll: true });
  row?.scrollIntoView({ block: "nearest" });
}

export function focusedRow(): Element | null {
  return document.activeElement?.closest(ROW) ?? null;
}

/** Moves to the next or the previous row. From outside the table it starts at the first row in view. */
export function stepRow(step: 1 | -1): void {
  const rows = [...document.querySelectorAll(ROW)];
  const current = focusedRow();
  const inView = (row: Element): boolean =>
    row.getBoundingClientRect().top >= parseFloat(getComputedStyle(row).scrollMarginTop);
  focusRow(current ? rows[rows.indexOf(current) + step] : rows.find(inView));
}
