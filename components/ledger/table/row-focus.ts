export const ROW = "tr[data-row]";

/** A row takes the focus on its link, so Enter opens it as it would any link. */
export function focusRow(row: Element | null | undefined): void {
  row?.querySelector("a")?.focus({ preventScroll: true });
  row?.scrollIntoView({ block: "nearest" });
}

/** A new list is read from its top, even when the sticky header asked for it from far down. */
export function scrollToFirstRow(): void {
  const first = document.querySelector(ROW);
  if (first && !isBelowHeader(first)) first.scrollIntoView({ block: "nearest" });
}

function isBelowHeader(row: Element): boolean {
  return row.getBoundingClientRect().top >= parseFloat(getComputedStyle(row).scrollMarginTop);
}

export function focusedRow(): Element | null {
  return document.activeElement?.closest(ROW) ?? null;
}

/** Moves to the next or the previous row. From outside the table it starts at the first row in view. */
export function stepRow(step: 1 | -1): void {
  const rows = [...document.querySelectorAll(ROW)];
  const current = focusedRow();

  focusRow(current ? rows[rows.indexOf(current) + step] : rows.find(isBelowHeader));
}
